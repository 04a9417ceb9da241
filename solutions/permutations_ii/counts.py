"""Choose among values, not positions: a counter says how many of each remain.

Time O(n! · n), space O(n) besides the answer.
"""

from collections import Counter


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        rows: list[list[int]] = []
        left = Counter(nums)

        def fill(row: list[int]) -> None:
            if len(row) == len(nums):
                rows.append(row)
                return
            for value in left:
                if left[value]:
                    left[value] -= 1
                    fill([*row, value])
                    left[value] += 1

        fill([])
        return rows
