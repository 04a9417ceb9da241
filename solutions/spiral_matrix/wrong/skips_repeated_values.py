"""Your answers match code that lists each value only once.
Is a cell that holds a familiar value always a cell that you have visited?
"""


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        spiral: list[int] = []
        while top <= bottom and left <= right:
            ring = matrix[top][left : right + 1]
            ring += [matrix[r][right] for r in range(top, bottom + 1)]
            ring += [matrix[bottom][c] for c in range(right, left - 1, -1)]
            ring += [matrix[r][left] for r in range(bottom, top - 1, -1)]
            for value in ring:
                if value not in spiral:
                    spiral.append(value)
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return spiral
