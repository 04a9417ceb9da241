"""Backtracking with bitmasks

Place one queen in each row, but find all the safe squares at once instead of testing
each column. Three integers have a bit for each square of this row: cols marks those
attacked from straight above, and down and up those attacked along the two diagonals.
The bits in none of them are free, and free & -free picks out the lowest.

A diagonal moves one column with each row, so down and up shift by one, in opposite
directions. Each call gets its own integers, so there is nothing to undo. When cols is
full, all n queens stand.

              cols      down      up        free
    row 0     . . . .   . . . .   . . . .   1 1 1 1   take column 1
    row 1     . 1 . .   . . 1 .   1 . . .   . . . 1   take column 3
    row 2     . 1 . 1   . . . 1   . . 1 .   1 . . .   take column 0
    (column 0, the lowest bit, is drawn on the left)

Time O(n!), for a board of side n: each row has at least one column fewer to choose
from.
Space O(n): one call for each row, with a few integers in each.
"""


class Solution:
    def totalNQueens(self, n: int) -> int:
        full = (1 << n) - 1

        def place(cols: int, down: int, up: int) -> int:
            if cols == full:
                return 1
            total = 0
            free = full & ~(cols | down | up)
            while free:
                bit = free & -free  # The lowest free square.
                free ^= bit
                total += place(cols | bit, (down | bit) << 1, (up | bit) >> 1)
            return total

        return place(0, 0, 0)
