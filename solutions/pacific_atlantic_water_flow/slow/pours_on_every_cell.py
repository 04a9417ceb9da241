"""It starts a new search from every cell, and each may cover the whole island
without finding an ocean.
"""


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def reaches_both(start: tuple[int, int]) -> bool:
            pacific = atlantic = False
            wet, stack = {start}, [start]
            while stack and not (pacific and atlantic):
                row, col = stack.pop()
                for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                    if r < 0 or c < 0:
                        pacific = True
                    elif r == rows or c == cols:
                        atlantic = True
                    elif (r, c) not in wet and heights[r][c] <= heights[row][col]:
                        wet.add((r, c))
                        stack.append((r, c))
            return pacific and atlantic

        return [[r, c] for r in range(rows) for c in range(cols) if reaches_both((r, c))]
