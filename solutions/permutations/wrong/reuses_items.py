"""Your answers match code that lets one item fill several places of a row.
How does a call know which items the row already has?
"""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        def fill(row: list[int]) -> list[list[int]]:
            if len(row) == len(nums):
                return [row]
            return [full for value in nums for full in fill([*row, value])]

        return fill([])
