"""Shrinking boundaries

The cells not yet visited always form a rectangle, so four numbers can replace a record
of every visit. They are the rows top to bottom and the columns left to right, ends
included. Each straight run takes one whole side off the rectangle, and moves that
boundary in by one: the top, then the right, the bottom and the left.

The rectangle can run out halfway round, when the last ring is a single row or column.
So test again after the first two runs, or the way back would repeat cells.

    1 1 1 1 1     the run that takes each cell
    4 5 5 5 2
    3 3 3 3 2

Time O(r·c), for r rows and c columns: each cell is read once.
Space O(1): four boundaries. The answer is not counted.
"""


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        top, bottom = 0, len(matrix) - 1
        left, right = 0, len(matrix[0]) - 1
        spiral: list[int] = []
        while top <= bottom and left <= right:
            spiral += (matrix[top][c] for c in range(left, right + 1))
            top += 1
            spiral += (matrix[r][right] for r in range(top, bottom + 1))
            right -= 1
            if top > bottom or left > right:
                break
            spiral += (matrix[bottom][c] for c in range(right, left - 1, -1))
            bottom -= 1
            spiral += (matrix[r][left] for r in range(bottom, top - 1, -1))
            left += 1
        return spiral
