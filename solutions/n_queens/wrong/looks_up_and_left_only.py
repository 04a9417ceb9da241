"""Your answers match code that guards the diagonal going up and to the left,
but not the other. From which directions can a queen above reach a square?
"""


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []

        def place(queens: list[int]) -> None:
            row = len(queens)
            if row == n:
                boards.append(["." * c + "Q" + "." * (n - c - 1) for c in queens])
            down = {r - c for r, c in enumerate(queens)}
            for col in range(n):
                if col not in queens and row - col not in down:
                    place([*queens, col])

        place([])
        return boards
