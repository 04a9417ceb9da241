"""Your answers match code that never puts a value into a subset twice.
When is an item that equals an earlier one a new choice, and not a repeat?
"""


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        subsets: list[list[int]] = []

        def extend(start: int, chosen: list[int]) -> None:
            subsets.append(chosen)
            for index in range(start, len(nums)):
                if index == 0 or nums[index] != nums[index - 1]:
                    extend(index + 1, [*chosen, nums[index]])

        extend(0, [])
        return subsets
