"""Your answers match code that finds the right boards, but gives each row as a
list of squares. What type does the statement ask a row to be?
"""


class Solution:
    def solveNQueens(self, n: int) -> list[list[list[str]]]:
        boards: list[list[list[str]]] = []

        def place(queens: list[int]) -> None:
            row = len(queens)
            if row == n:
                boards.append([["Q" if col == c else "." for col in range(n)] for c in queens])
            for col in range(n):
                if all(abs(col - c) not in (0, row - r) for r, c in enumerate(queens)):
                    place([*queens, col])

        place([])
        return boards
