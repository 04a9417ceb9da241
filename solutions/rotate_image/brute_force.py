"""Write from a copy

See where a clockwise turn takes each cell. The top row becomes the last column, the
next row becomes the column before that, and so on. Along the way, a row's left-to-right
order becomes top-to-bottom. So in a matrix of side n, the value at (row, col) goes to
(col, n - 1 - row).

Writing it there would destroy a value that has not moved yet. So copy every row into
before, read only from that, and write only to matrix.

Time O(n²), for a side of n: each cell is copied once and written once.
Space O(n²): the copy is a second matrix.
"""


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        before = [row[:] for row in matrix]
        for row, values in enumerate(before):
            for col, value in enumerate(values):
                matrix[col][len(matrix) - 1 - row] = value
