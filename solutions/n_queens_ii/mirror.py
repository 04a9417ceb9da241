"""Bitmasks on half of the first row: every board has a mirror image.

Search with the first queen in the left half, and double the count. A first
queen in the middle column mirrors to itself, so those boards count once.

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
