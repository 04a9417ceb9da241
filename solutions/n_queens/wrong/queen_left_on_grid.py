"""Your answers match code that frees a queen's lines but leaves her drawn on
the grid. What does her row look like when you try its next column?
"""


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        grid = [["."] * n for _ in range(n)]

        def place(row: int, cols: set[int], down: set[int], up: set[int]) -> None:
            if row == n:
                boards.append(["".join(squares) for squares in grid])
                return
            for col in range(n):
                if col not in cols and row - col not in down and row + col not in up:
                    grid[row][col] = "Q"
                    place(row + 1, cols | {col}, down | {row - col}, up | {row + col})

        place(0, set(), set(), set())
        return boards
