"""Every permutation

Each row and each column holds exactly one queen, so a board is an order of the columns,
with one for each row. Try every order, and test only the diagonals. Two squares share a
diagonal when they agree in row - col or in row + col. So the queens are safe if they
have n different values of each, and only then is the board drawn as strings.

Time O(n! · n), for a board of side n: n! orders, each tested in full.
Space O(n): one order and its two sets of diagonals. The answer is not counted.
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
