"""Your answers match code that keeps a column's height when it meets a "0".
Can a rectangle reach up through that cell?
"""


class Solution:
    def maximalRectangle(self, matrix: list[list[str]]) -> int:
        heights = [0] * (len(matrix[0]) + 1)
        best = 0
        for row in matrix:
            for column, cell in enumerate(row):
                heights[column] += int(cell)
            rising: list[int] = []
            for column, height in enumerate(heights):
                while rising and heights[rising[-1]] >= height:
                    popped = heights[rising.pop()]
                    start = rising[-1] + 1 if rising else 0
                    best = max(best, popped * (column - start))
                rising.append(column)
        return best
