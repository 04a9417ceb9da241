"""It looks for attacks only once a board is full, so it makes all nⁿ boards."""

from itertools import combinations, product


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        return [
            ["." * col + "Q" + "." * (n - col - 1) for col in queens]
            for queens in product(range(n), repeat=n)
            if all(
                abs(queens[upper] - queens[lower]) not in (0, lower - upper)
                for upper, lower in combinations(range(n), 2)
            )
        ]
