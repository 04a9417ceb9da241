"""Bitmasks: three numbers say which squares of the next row are attacked.

The diagonals shift by one column a row. A queen is a single bit, which is
also the key to her row's string, so each string is made only once.

Time O(n!), space O(n²) besides the answer.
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
