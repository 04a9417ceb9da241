"""Backtracking with a start index

Trying any candidate at each step finds a combination once for each order of its
numbers. So allow just one order, that of the list. Each call may use only the
candidates from start on. It passes on the index that it chose, not the next one, so the
same number can be chosen again.

The numbers in chosen always fall short of the target by remaining. A candidate larger
than that is never added, since all are positive and the sum could not come back down.
At 0, keep a copy.

Time O(cᵈ), for c candidates and at most d numbers in a combination: up to c choices at
each of d levels, though usually far fewer.
Space O(d): chosen and the call stack. The answer is not counted.
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, remaining: int) -> None:
            if remaining == 0:
                found.append(chosen.copy())
                return
            for index in range(start, len(candidates)):
                if candidates[index] <= remaining:
                    chosen.append(candidates[index])
                    extend(index, remaining - candidates[index])
                    chosen.pop()

        extend(0, target)
        return found
