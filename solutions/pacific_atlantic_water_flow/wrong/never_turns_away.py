"""Your answers match code that lets water move only towards the ocean that it is bound for.
Might the only way to the Pacific begin with a step down or to the right?
"""

from functools import cache


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        @cache
        def drains(row: int, col: int, step: int) -> bool:
            for r, c in (row + step, col), (row, col + step):
                if not (0 <= r < rows and 0 <= c < cols):
                    return True
                if heights[r][c] <= heights[row][col] and drains(r, c, step):
                    return True
            return False

        cells = [(r, c) for r in range(rows) for c in range(cols)]
        return [[r, c] for r, c in cells if drains(r, c, -1) and drains(r, c, 1)]
