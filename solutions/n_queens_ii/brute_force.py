"""Every permutation

Each row and each column holds exactly one queen. So a board is an order of the columns,
in which queens[row] is the column of that row's queen. Try every order. Only the
diagonals are left to test: row - col is the same all along a diagonal that runs down to
the right, and row + col along one that runs up to the right. The board counts if the
queens have n different values of each.

Time O(n! · n), for a board of side n: n! orders, each tested in full.
Space O(n): one order and its two sets of diagonals.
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
