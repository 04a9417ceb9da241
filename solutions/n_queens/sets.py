"""Backtracking with sets

Place one queen in each row, from the top, and only on a square that is not attacked.
There is no need to scan the board for attackers. Three numbers name the lines through a
square: col, row - col for the diagonal that runs down to the right, and row + col for
the one that runs up. The sets cols, down and up hold the lines of the queens above.

Mark a free square's lines, fill the rows below, then unmark them for the next try. The
list queens holds a column for each row, and becomes strings only when it is complete.

    down: row - col     up: row + col
       0  -1  -2          0   1   2
       1   0  -1          1   2   3
       2   1   0          2   3   4

Time O(n!), for a board of side n: each row has at least one column fewer to choose
from.
Space O(n): the sets and the call stack grow by one for each row. The answer is not
counted.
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
