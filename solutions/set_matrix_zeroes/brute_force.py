"""Wipe the lines of each zero

A zero that you write looks just like one that was there at the start. Wiping while you
search would let the new zeros wipe further lines. So first list the positions of all
the zeros, and change nothing until that list is complete.

Then wipe the whole row and the whole column of each. This is right, but a row with many
zeros is wiped again for every one of them.

Time O(r·c·(r + c)), for r rows and c columns: up to r·c zeros each wipe r + c cells.
Space O(r·c): every cell may be in the list of zeros.
"""


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, cols = range(len(matrix)), range(len(matrix[0]))
        zeros = [(r, c) for r in rows for c in cols if matrix[r][c] == 0]
        for zero_row, zero_col in zeros:
            for col in cols:
                matrix[zero_row][col] = 0
            for row in rows:
                matrix[row][zero_col] = 0
