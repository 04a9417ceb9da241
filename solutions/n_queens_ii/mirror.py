"""Bitmasks with mirror symmetry

Flipping a board from left to right gives another legal board. So search only with the
first queen in the left half, and double the count. When n is odd, a first queen in the
middle column stays there when flipped. That search finds both boards of each pair, so
it is not doubled.

The search places a queen in each row. A bitmask is an integer used as a row of flags,
here one bit for each column. cols, down and up mark the squares of this row that are
attacked along a column or either diagonal, and the rest are free. free & -free picks
out the lowest free bit: try each in turn, adding it to all three. A diagonal moves one
column with each row, so down and up then shift by one, in opposite directions. When
cols is full, every queen is placed, which counts as 1.

    n = 5, first queen in column    0   1   2   3   4
    boards                          2   2   2   2   2
    searched                        yes yes yes no  no

    total = 2 * (2 + 2) + 2 = 10

Time O(n!), for a board of side n: each row has fewer columns to choose from, and the
mirror saves half.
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
                bit = free & -free
                free ^= bit
                total += place(cols | bit, (down | bit) << 1, (up | bit) >> 1)
            return total

        def starting_at(col: int) -> int:
            bit = 1 << col
            return place(bit, bit << 1, bit >> 1)

        left_half = sum(starting_at(col) for col in range(n // 2))
        middle = starting_at(n // 2) if n % 2 else 0
        return 2 * left_half + middle
