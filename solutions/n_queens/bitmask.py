"""Backtracking with bitmasks

Place one queen in each row, but find all the safe squares at once instead of testing
each column. A bitmask is an integer used as a row of flags, here one bit for each
square of this row. cols marks those attacked from straight above, and down and up those
attacked along the diagonals. The other bits are free, and free & -free picks out the
lowest. Try each in turn, adding it to all three.

A diagonal moves one column with each row, so down and up shift by one, in opposite
directions. Each call gets its own integers, so only rows needs undoing. A queen's bit
also looks up her row's string in row_of, so each string is made once. When cols is
full, rows is a finished board.

              cols      down      up        free
    row 0     . . . .   . . . .   . . . .   1 1 1 1   take ".Q.."
    row 1     . 1 . .   . . 1 .   1 . . .   . . . 1   take "...Q"
    row 2     . 1 . 1   . . . 1   . . 1 .   1 . . .   take "Q..."
    (column 0, the lowest bit, is drawn on the left)

Time O(n!), for a board of side n: each row has at least one column fewer to choose
from.
Space O(n²): row_of holds n strings of n characters. The answer is not counted.
"""


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        full = (1 << n) - 1
        row_of = {1 << c: ("." * c + "Q").ljust(n, ".") for c in range(n)}
        boards: list[list[str]] = []
        rows: list[str] = []

        def place(cols: int, down: int, up: int) -> None:
            if cols == full:
                boards.append(rows.copy())
                return
            free = full & ~(cols | down | up)
            while free:
                bit = free & -free  # The lowest free square.
                free ^= bit
                rows.append(row_of[bit])
                place(cols | bit, (down | bit) << 1, (up | bit) >> 1)
                rows.pop()

        place(0, 0, 0)
        return boards
