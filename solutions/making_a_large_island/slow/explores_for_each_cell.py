"""It measures an island again for every cell in it or on its coast."""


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
