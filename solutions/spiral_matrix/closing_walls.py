"""Four walls enclose the unvisited cells, and each run moves one of them in.

Time O(n²), space O(1) besides the answer.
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
