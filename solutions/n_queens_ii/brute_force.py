"""Permutations: give each row a column of its own, then test the diagonals.

Time O(n! · n), space O(n).
"""

from itertools import permutations


class Solution:
    def totalNQueens(self, n: int) -> int:
        total = 0
        for queens in permutations(range(n)):
            down = {row - col for row, col in enumerate(queens)}
            up = {row + col for row, col in enumerate(queens)}
            if len(down) == len(up) == n:
                total += 1
        return total
