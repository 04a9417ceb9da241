"""Count steps: a run is one shorter than the last run along the same axis.

Time O(n²), space O(1) besides the answer.
"""


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        run, next_run = len(matrix[0]), len(matrix) - 1
        row, col = 0, -1
        down, right = 0, 1
        spiral: list[int] = []
        while run:
            for _ in range(run):
                row, col = row + down, col + right
                spiral.append(matrix[row][col])
            down, right = right, -down
            run, next_run = next_run, run - 1
        return spiral
