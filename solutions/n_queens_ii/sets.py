"""Backtracking with sets

Place one queen in each row, from the top, and only on a square that is not attacked. A
clash is then refused at once, along with every board that would have grown from it.
place(row) counts the ways to fill the rows from row on. With no row left, that is 1,
and the answer is place(0).

Three numbers name the lines through a square: col, row - col for the diagonal that runs
down to the right, and row + col for the one that runs up. The sets cols, down and up
hold the lines of the queens above. Mark a free square's lines, count the ways to
finish, then unmark them for the next try.

    down: row - col     up: row + col
       0  -1  -2          0   1   2
       1   0  -1          1   2   3
       2   1   0          2   3   4

Time O(n!), for a board of side n: each row has at least one column fewer to choose
from.
Space O(n): the sets and the call stack grow by one for each row.
"""


class Solution:
    def totalNQueens(self, n: int) -> int:
        cols: set[int] = set()
        down: set[int] = set()
        up: set[int] = set()

        def place(row: int) -> int:
            if row == n:
                return 1
            total = 0
            for col in range(n):
                if col in cols or row - col in down or row + col in up:
                    continue
                cols.add(col)
                down.add(row - col)
                up.add(row + col)
                total += place(row + 1)
                cols.remove(col)
                down.remove(row - col)
                up.remove(row + col)
            return total

        return place(0)
