"""Binary search in each row

Each row is a sorted list, so it need not be read in full: a binary search finds the
one place where target could be. The rows overlap in value, so any of them might hold
it, and each gets its own search. Nothing learnt in one row is used in the next.

Time O(m log n), for m rows and n columns: one search for each row.
Space O(1): one index.
"""

from bisect import bisect_left


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        for row in matrix:
            column = bisect_left(row, target)
            if column < len(row) and row[column] == target:
                return True
        return False
