"""Count the sides that face water

Whether a side is coast depends only on the cell across it. So there is no need to walk
the island or remember anything: scan the map, and for each land cell count the
neighbours that are water or off the map.

Time O(n), for n cells: at most four looks for each.
Space O(1): one total.
"""


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def is_water(r: int, c: int) -> bool:
            return not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == 0

        coast = 0
        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == 1:
                    coast += is_water(r - 1, c) + is_water(r + 1, c)
                    coast += is_water(r, c - 1) + is_water(r, c + 1)
        return coast
