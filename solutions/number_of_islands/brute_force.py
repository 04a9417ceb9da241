"""Explore from every cell

Each island has exactly one first cell in reading order, so counting first cells counts
islands. To test a land cell, collect its whole island by stepping to neighbouring land
until nothing new turns up, and see whether the cell is the smallest (row, column) in
it. Nothing is remembered from one test to the next, so an island is explored once for
each of its cells.

Time O(n²), for n cells: on a map that is all land, each of n searches covers n cells.
Space O(n): the sets hold the land and one island.
"""

Cell = tuple[int, int]


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        land = set()
        for row, line in enumerate(grid):
            for col, kind in enumerate(line):
                if kind == "1":
                    land.add((row, col))

        def island_of(start: Cell) -> set[Cell]:
            island, stack = {start}, [start]
            while stack:
                r, c = stack.pop()
                for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if cell in land and cell not in island:
                        island.add(cell)
                        stack.append(cell)
            return island

        return sum(1 for cell in land if cell == min(island_of(cell)))
