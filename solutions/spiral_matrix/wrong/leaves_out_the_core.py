"""Your answers match code that stops when only one row or one column is left.
When two opposite walls stand on the same line, has that line been visited?
"""


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        spiral: list[int] = []
        while top < bottom and left < right:
            spiral += matrix[top][left:right]
            spiral += [matrix[r][right] for r in range(top, bottom)]
            spiral += [matrix[bottom][c] for c in range(right, left, -1)]
            spiral += [matrix[r][left] for r in range(bottom, top, -1)]
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return spiral
