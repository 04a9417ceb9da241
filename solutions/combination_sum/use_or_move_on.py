"""Sorted backtracking with pruning

Ask one question at each step: is there another copy of the candidate at index? If so,
add it and stay there. If not, move on and never come back. Each combination is one
series of such answers, so none is found twice.

Sorting first lets the search stop early. Once a candidate is larger than remaining, the
part of the target still to make, every later one is too. The whole branch ends there,
where an unsorted search would have to look at each of them.

Time O(c log c + p · d), for c candidates, and p combinations of at most d numbers that
add up to the target or less: each is reached once, and copied if it is an answer.
Space O(c + d): each call on the stack adds a number or passes a candidate. The answer
is not counted.
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found: list[list[int]] = []
        chosen: list[int] = []

        def decide(index: int, remaining: int) -> None:
            if remaining == 0:
                found.append(chosen.copy())
                return
            if index == len(candidates) or candidates[index] > remaining:
                return
            chosen.append(candidates[index])
            decide(index, remaining - candidates[index])
            chosen.pop()
            decide(index + 1, remaining)

        decide(0, target)
        return found
