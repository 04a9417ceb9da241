"""Your answers match code that goes on avoiding the lines of queens that have
left the board. Which squares should be free again after the recursive call?
"""


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        cols: set[int] = set()
        down: set[int] = set()
        up: set[int] = set()

        def place(row: int, rows: list[str]) -> None:
            if row == n:
                boards.append(rows)
                return
            for col in range(n):
                if col not in cols and row - col not in down and row + col not in up:
                    cols.add(col)
                    down.add(row - col)
                    up.add(row + col)
                    place(row + 1, [*rows, "." * col + "Q" + "." * (n - col - 1)])

        place(0, [])
        return boards
