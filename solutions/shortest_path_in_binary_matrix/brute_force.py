"""Sweep until nothing improves

Keep the shortest known route to each open cell, starting with 1 for the first. Sweep
over the cells, and let each offer its neighbours a route one longer than its own. When a
whole sweep improves nothing, every length is final. A sweep may carry the best route
only one cell further, while it reads all the rest again.

Time O(n²), for n cells: there may be nearly as many sweeps as cells.
Space O(n): a length for each cell.
"""

from itertools import product


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        side = range(len(grid))
        best = {} if grid[0][0] else {(0, 0): 1}
        has_changed = True
        while has_changed:
            has_changed = False
            for (y, x), length in list(best.items()):
                for r, c in product((y - 1, y, y + 1), (x - 1, x, x + 1)):
                    is_open = r in side and c in side and not grid[r][c]
                    if is_open and length + 1 < best.get((r, c), length + 2):
                        best[r, c] = length + 1
                        has_changed = True
        return best.get((side[-1], side[-1]), -1)
