"""Three sets: a square lies on the lines col, row - col and row + col.

Fill the board a row at a time: mark a free square's lines, recurse, unmark.

Time O(n!), space O(n).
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
