"""Search downhill from every cell

Do as the statement says. From one cell, collect every cell that its water can reach, by
stepping to neighbours that are no higher. The cell counts if that wet area touches the
top or left side, and also the bottom or right side. The set wet stops water from going
to and fro on level ground. Neighbouring cells send their water over much the same
ground, but each search starts from nothing.

Time O(n²), for n cells: on level ground, each of n searches covers n cells.
Space O(n): the wet cells of one search.
"""


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def reaches_both(start: tuple[int, int]) -> bool:
            wet, stack = {start}, [start]
            while stack:
                r, c = stack.pop()
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if (row, col) in wet:
                        continue
                    inside = 0 <= row < rows and 0 <= col < cols
                    if inside and heights[row][col] <= heights[r][c]:
                        wet.add((row, col))
                        stack.append((row, col))
            pacific = any(r == 0 or c == 0 for r, c in wet)
            atlantic = any(r == rows - 1 or c == cols - 1 for r, c in wet)
            return pacific and atlantic

        cells = [(r, c) for r in range(rows) for c in range(cols)]
        return [[r, c] for r, c in cells if reaches_both((r, c))]
