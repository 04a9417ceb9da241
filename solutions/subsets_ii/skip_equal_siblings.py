"""Backtracking that skips duplicates

Avoid making a repeat, instead of dropping it later. Sort, so that equal items stand
together. Each call keeps the subset in chosen, then tries each item from start on as
its next one.

Whatever can follow the second copy of a value could also have followed the first. So a
loop tries only the first copy that it sees. The test index > start matters: the first
item of a loop is always allowed, so a deeper call can still add another copy. The
copies taken are thus always the leftmost ones, and each subset is built once.

    sorted: 4 7 7    []  ->  [4]  ->  [4, 7]  ->  [4, 7, 7]
                                  ->  second 7 skipped
                         ->  [7]  ->  [7, 7]
                         ->  second 7 skipped

Time O(2ⁿ · n), for n items: up to 2ⁿ subsets to copy, and fewer when items repeat.
Space O(n): chosen and the call stack. The answer is not counted.
"""


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        subsets: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int) -> None:
            subsets.append(chosen.copy())
            for index in range(start, len(nums)):
                if index > start and nums[index] == nums[index - 1]:
                    continue
                chosen.append(nums[index])
                extend(index + 1)
                chosen.pop()

        extend(0)
        return subsets
