"""Your answers match code that returns the boards themselves.
What does the statement ask for, and do you need to build a board to know it?
"""


class Solution:
    def totalNQueens(self, n: int) -> list[list[str]]:
        partial: list[list[int]] = [[]]
        for row in range(n):
            partial = [
                [*queens, col]
                for queens in partial
                for col in range(n)
                if all(abs(col - c) not in (0, row - r) for r, c in enumerate(queens))
            ]
        return [["." * c + "Q" + "." * (n - c - 1) for c in queens] for queens in partial]
