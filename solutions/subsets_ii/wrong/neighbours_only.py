"""Your answers match code that notices equal items only when they stand side
by side. Does the statement promise that they do?
"""


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        subsets: list[list[int]] = []

        def extend(start: int, chosen: list[int]) -> None:
            subsets.append(chosen)
            for index in range(start, len(nums)):
                if index == start or nums[index] != nums[index - 1]:
                    extend(index + 1, [*chosen, nums[index]])

        extend(0, [])
        return subsets
