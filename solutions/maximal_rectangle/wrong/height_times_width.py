"""Your answers match code that multiplies the run of "1"s above a cell by the run to its left.
What do those two runs say about the other cells of the block?
"""


class Solution:
    def maximalRectangle(self, matrix: list[list[str]]) -> int:
        heights = [0] * len(matrix[0])
        best = 0
        for row in matrix:
            width = 0
            for column, cell in enumerate(row):
                heights[column] = heights[column] + 1 if cell == "1" else 0
                width = width + 1 if cell == "1" else 0
                best = max(best, heights[column] * width)
        return best
