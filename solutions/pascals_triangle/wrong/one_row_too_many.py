"""Your answers match code that returns one row too many.
How many rows do you have before your loop starts?
"""

from itertools import pairwise


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        rows = [[1]]
        for _ in range(numRows):
            rows.append([1, *(a + b for a, b in pairwise(rows[-1])), 1])
        return rows
