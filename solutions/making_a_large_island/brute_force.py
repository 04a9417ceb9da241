"""Try every cell

Take each cell in turn as land, whatever it is now, and measure the island that it is
then on. For water, that is the effect of filling it. For land, it is the map left as it
is. Nothing is remembered, so an island is explored again for each cell in or beside it.

Time O(n²), for n cells: each of n searches may cover the map.
Space O(n): the cells of one island.
"""


class Solution:
    def largestIsland(self, grid: list[list[int]]) -> int:
        side = range(len(grid))
        land = {(r, c) for r in side for c in side if grid[r][c]}

        def area_from(row: int, col: int) -> int:
            island, stack = {(row, col)}, [(row, col)]
            while stack:
                r, c = stack.pop()
                for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if cell in land and cell not in island:
                        island.add(cell)
                        stack.append(cell)
            return len(island)

        return max(area_from(row, col) for row in side for col in side)
