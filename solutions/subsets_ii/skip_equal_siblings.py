"""Sort, then try each value only once as the next item of the subset.

Time O(2ⁿ · n), space O(n) besides the answer.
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
