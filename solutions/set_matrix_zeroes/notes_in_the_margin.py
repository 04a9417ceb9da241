"""First row as markers

One yes or no for each column can be stored in the matrix itself, in place of a set. For
every zero, write 0 at the top of its column. That loses nothing, as that cell must end
as 0 anyway. It does hide whether the top row had a zero of its own, so save that first
in top_had_zero.

The other rows need no notes. Each is untouched until its turn, so it can be searched
for a zero then. Wipe a cell if its row had a zero or its column is marked. Go upward,
so that the notes are wiped last.

    5 8 3    note    5 0 3    wipe    5 0 3
    2 0 6     ->     2 0 6     ->     0 0 0
    4 7 9            4 7 9            4 0 9

Time O(r·c), for r rows and c columns: each cell is looked at a fixed number of times.
Space O(1): the notes are in the matrix, apart from two flags.
"""


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        top = matrix[0]
        top_had_zero = 0 in top
        for row in matrix:
            for col, value in enumerate(row):
                if value == 0:
                    top[col] = 0
        for row in reversed(matrix):
            had_zero = top_had_zero if row is top else 0 in row
            for col, note in enumerate(top):
                if had_zero or note == 0:
                    row[col] = 0
