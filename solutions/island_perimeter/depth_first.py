"""Depth-first search

Walk over the island from any land cell. A step that lands in water or off the map has
crossed one piece of coast, so it counts 1. A step onto land that is seen already counts
0. This measures one island, so it would also suit a map that has several.

Time O(n), for n cells: each land cell takes its four steps once.
Space O(n): the set of seen cells, and the nested calls.
"""


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        seen: set[tuple[int, int]] = set()

        def coast(r: int, c: int) -> int:
            if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == 0:
                return 1
            if (r, c) in seen:
                return 0
            seen.add((r, c))
            vertical = coast(r + 1, c) + coast(r - 1, c)
            return vertical + coast(r, c + 1) + coast(r, c - 1)

        row = next(r for r in range(rows) if 1 in grid[r])
        return coast(row, grid[row].index(1))
