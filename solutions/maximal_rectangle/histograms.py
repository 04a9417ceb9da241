"""A histogram on each row

The "1"s that stand unbroken on a row are the bars of a histogram, and every rectangle
with that bottom row lies within them. Keep the columns of rising bars on a stack. A bar
is popped when one that is no higher comes, and it then spans all that lies between that
column and the one below it on the stack. Of equal bars, the last gets the full width.
An extra bar of height 0 pops whatever is left.

Time O(m · n), for m rows and n columns: in each row, a column is pushed and popped once.
Space O(n): the heights and the stack.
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
                while rising and heights[rising[-1]] >= height:
                    popped = heights[rising.pop()]
                    start = rising[-1] + 1 if rising else 0
                    best = max(best, popped * (column - start))
                rising.append(column)
        return best
