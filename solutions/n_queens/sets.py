"""Three sets hold the columns and diagonals that the queens above attack.

A board is only a column for each row, and is drawn once it is complete.

Time O(n!), space O(n) besides the answer.
"""


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        queens: list[int] = []
        cols: set[int] = set()
        down: set[int] = set()
        up: set[int] = set()

        def place(row: int) -> None:
            if row == n:
                boards.append([("." * c + "Q").ljust(n, ".") for c in queens])
                return
            for col in range(n):
                if col in cols or row - col in down or row + col in up:
                    continue
                queens.append(col)
                cols.add(col)
                down.add(row - col)
                up.add(row + col)
                place(row + 1)
                queens.pop()
                cols.remove(col)
                down.remove(row - col)
                up.remove(row + col)

        place(0)
        return boards
