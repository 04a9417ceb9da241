"""Your answers match code that finds no coast along the edge of the map.
What lies just outside the map?
"""


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def is_water(r: int, c: int) -> bool:
            return 0 <= r < rows and 0 <= c < cols and grid[r][c] == 0

        coast = 0
        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == 1:
                    coast += is_water(r - 1, c) + is_water(r + 1, c)
                    coast += is_water(r, c - 1) + is_water(r, c + 1)
        return coast
