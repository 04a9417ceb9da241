"""Backtracking that skips duplicates

Dropping repeats at the end is too late: a hundred ones give the same answer in
countless ways. So never explore a repeat. Sort, and let each call choose the next item
from start on, with remaining still to make.

Whatever can follow the second copy of a value could also have followed the first. So a
loop tries only the first copy that it sees. The test index > start matters: the first
item of a loop is always allowed, so a deeper call can still add another copy. Sorting
also means that the first item that is too large ends the loop.

    sorted: 1 1 2    first item   second item
                     1            1 (a deeper call: allowed), 2
                     1 (skipped)
                     2

Time O(c log c + p · c), for c candidates and p different combinations that add up to
the target or less: each is reached once and runs one loop.
Space O(c): the sort, chosen and the call stack. The answer is not counted.
"""


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, remaining: int) -> None:
            if remaining == 0:
                found.append(chosen.copy())
                return
            for index in range(start, len(candidates)):
                value = candidates[index]
                if value > remaining:
                    break
                if index > start and value == candidates[index - 1]:
                    continue
                chosen.append(value)
                extend(index + 1, remaining - value)
                chosen.pop()

        extend(0, target)
        return found
