"""Your answers match code that finishes no row once nums has a value twice.
What stops the second copy from joining a row that holds the first?
"""


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        rows: list[list[int]] = []

        def fill(row: list[int]) -> None:
            if len(row) == len(nums):
                rows.append(row)
            for value in nums:
                if value not in row:
                    fill([*row, value])

        fill([])
        return rows
