"""Your answers match code that measures a bar only when a lower one follows it.
What about a rectangle that touches the right edge?
"""


class Solution:
    def maximalRectangle(self, matrix: list[list[str]]) -> int:
        heights = [0] * len(matrix[0])
        best = 0
        for row in matrix:
            for column, cell in enumerate(row):
                heights[column] = heights[column] + 1 if cell == "1" else 0
            rising: list[int] = []
            for column, height in enumerate(heights):
                while rising and heights[rising[-1]] > height:
                    popped = heights[rising.pop()]
                    start = rising[-1] + 1 if rising else 0
                    best = max(best, popped * (column - start))
                rising.append(column)
        return best
