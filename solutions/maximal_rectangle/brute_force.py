"""Grow from each corner

Take each cell as a top left corner, and move the bottom edge down a row at a time. The
rectangle can be only as wide as the shortest run of "1"s in its rows, so each new row
may pull the right edge in. Every corner reads its rows afresh.

Time O(m² · n²), for m rows and n columns: each corner may read most of the matrix.
Space O(1): a few indices.
"""


class Solution:
    def maximalRectangle(self, matrix: list[list[str]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        best = 0
        for top in range(rows):
            for left in range(columns):
                end = columns
                for bottom in range(top, rows):
                    right = left
                    while right < end and matrix[bottom][right] == "1":
                        right += 1
                    end = right
                    best = max(best, (end - left) * (bottom - top + 1))
        return best
