"""Two binary searches

The rows do not overlap in value, so only one can hold target: the first whose last
number is at least target. The last numbers rise, so a binary search finds that row
without walking down to it. A second search finds the first number in the row that is at
least target. There is one, as the last number qualifies.

Time O(log m + log n), for m rows and n columns: one search in each direction.
Space O(1): it keeps a few indices.
"""

from bisect import bisect_left


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        index = bisect_left(matrix, target, key=lambda row: row[-1])
        if index == len(matrix):
            return False
        row = matrix[index]
        return row[bisect_left(row, target)] == target
