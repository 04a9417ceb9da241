"""One queue for each ocean: it starts as the whole shore, and spreads uphill.

Nothing recurses, so a long valley cannot run the stack out.

Time O(n), space O(n).
"""

from collections import deque

Cell = tuple[int, int]


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = range(len(heights)), range(len(heights[0]))

        def drains_to(shore_row: int, shore_col: int) -> set[Cell]:
            drains = {(shore_row, col) for col in cols}
            drains |= {(row, shore_col) for row in rows}
            queue = deque(drains)
            while queue:
                r, c = queue.popleft()
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if (row, col) in drains:
                        continue
                    inside = row in rows and col in cols
                    if inside and heights[row][col] >= heights[r][c]:
                        drains.add((row, col))
                        queue.append((row, col))
            return drains

        both = drains_to(0, 0) & drains_to(rows[-1], cols[-1])
        return [[row, col] for row, col in both]
