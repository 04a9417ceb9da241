"""Bitmasks: a bit for each attacked square of the row that is being filled.

A diagonal moves one column with each row, which is a shift. The masks are
passed by value, so there is nothing to undo.

Time O(n!), space O(n).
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
