"""Your answers match code that widens each bar only to the right.
Could its rectangle also run under taller bars to the left?
"""


class Solution:
    def maximalRectangle(self, matrix: list[list[str]]) -> int:
        heights = [0] * (len(matrix[0]) + 1)
        best = 0
        for row in matrix:
            for column, cell in enumerate(row):
                heights[column] = heights[column] + 1 if cell == "1" else 0
            rising: list[int] = []
            for column, height in enumerate(heights):
                while rising and heights[rising[-1]] > height:
                    start = rising.pop()
                    best = max(best, heights[start] * (column - start))
                rising.append(column)
        return best
