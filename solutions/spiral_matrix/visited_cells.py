"""Simulation with a visited grid

Do just what the statement says. Keep a position, row and col, and a heading, down and
right, which is what one step adds to them. seen has a flag for each cell. Record the
cell you are on, and look one step ahead. If that is outside the matrix or already seen,
turn clockwise.

A clockwise turn takes (down, right) to (right, -down): (0, 1), then (1, 0), (0, -1) and
(-1, 0). One turn is always enough until the last cell, and counting the cells says when
to stop.

Time O(r·c), for r rows and c columns: one step for each cell.
Space O(r·c): a flag for each cell.
"""


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        height, width = len(matrix), len(matrix[0])
        seen = [[False] * width for _ in range(height)]
        row, col = 0, 0
        down, right = 0, 1
        spiral = []
        for _ in range(height * width):
            spiral.append(matrix[row][col])
            seen[row][col] = True
            inside = 0 <= row + down < height and 0 <= col + right < width
            if not inside or seen[row + down][col + right]:
                down, right = right, -down
            row, col = row + down, col + right
        return spiral
