"""Peel the top row and rotate

The spiral begins with the whole top row, so take that off. It goes on down the
right-hand column of what is left. Turn what is left a quarter turn anticlockwise, and
that column becomes the top row. Now it is the same problem on a smaller matrix, so
repeat until nothing is left.

zip turns the columns into rows, and reversing their order completes the turn. The code
is short, but each turn copies every cell that remains.

Time O(r·c·min(r, c)), for r rows and c columns: about 2·min(r, c) turns each copy up to
r·c cells.
Space O(r·c): each turn builds a new matrix.
"""


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        spiral: list[int] = []
        while matrix:
            spiral += matrix[0]
            matrix = [list(column) for column in zip(*matrix[1:])][::-1]
        return spiral
