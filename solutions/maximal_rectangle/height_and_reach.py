"""Height and reach of each cell

From a cell, go up as far as the "1"s last, and then widen that strip both ways as far
as it can go. The best rectangle is one of these, since a "0" or the edge stops it from
growing upwards in some column. A strip reaches no further than the strip above it did,
nor than the run of "1"s in its own row, so each row follows from the one before.

Time O(m · n), for m rows and n columns: two passes over each row.
Space O(n): a height and two edges for each column.
"""


class Solution:
    def maximalRectangle(self, matrix: list[list[str]]) -> int:
        width = len(matrix[0])
        heights, starts, ends = [0] * width, [0] * width, [width] * width
        best = 0
        for row in matrix:
            start, end = 0, width
            for c in range(width):
                if row[c] == "1":
                    heights[c] += 1
                    starts[c] = max(starts[c], start)
                else:
                    heights[c], starts[c], start = 0, 0, c + 1
            for c in reversed(range(width)):
                if row[c] == "1":
                    ends[c] = min(ends[c], end)
                    best = max(best, heights[c] * (ends[c] - starts[c]))
                else:
                    ends[c], end = width, c
        return best
