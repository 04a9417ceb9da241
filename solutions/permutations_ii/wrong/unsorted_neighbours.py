"""Your answers match code that spots two equal items only if they are
neighbours in nums. What does it do with [6, 3, 6]?
"""


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        rows: list[list[int]] = []

        def fill(used: list[int]) -> None:
            if len(used) == len(nums):
                rows.append([nums[i] for i in used])
            for i, value in enumerate(nums):
                if i in used or (i and value == nums[i - 1] and i - 1 not in used):
                    continue
                fill([*used, i])

        fill([])
        return rows
