"""Bring in one item at a time, and slip it into every gap of every row.

Time O(n! · n), space O(n! · n).
"""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        rows: list[list[int]] = [[]]
        for value in nums:
            gaps = range(len(rows[0]) + 1)
            rows = [[*row[:i], value, *row[i:]] for row in rows for i in gaps]
        return rows
