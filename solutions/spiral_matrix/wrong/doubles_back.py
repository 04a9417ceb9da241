"""Your answers match code that walks back over a last single row or column.
Halfway round a ring, what makes you sure that any cells are left?
"""


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        spiral: list[int] = []
        while top <= bottom and left <= right:
            spiral += matrix[top][left : right + 1]
            top += 1
            spiral += [matrix[r][right] for r in range(top, bottom + 1)]
            right -= 1
            spiral += [matrix[bottom][c] for c in range(right, left - 1, -1)]
            bottom -= 1
            spiral += [matrix[r][left] for r in range(bottom, top - 1, -1)]
            left += 1
        return spiral
