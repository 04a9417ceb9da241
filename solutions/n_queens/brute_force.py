"""Every order of the columns: keep those that use each diagonal once at most.

Time O(n! · n), space O(n) besides the answer.
"""

from itertools import permutations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        return [
            ["." * col + "Q" + "." * (n - col - 1) for col in queens]
            for queens in permutations(range(n))
            if len({row - col for row, col in enumerate(queens)}) == n
            and len({row + col for row, col in enumerate(queens)}) == n
        ]
