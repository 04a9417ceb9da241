"""Your answers match code that joins cells which touch only at a corner.
How many neighbours does a cell have on this map?
"""

from itertools import product


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        cells = product(range(len(grid)), range(len(grid[0])))
        land = {(row, col) for row, col in cells if grid[row][col] == "1"}
        islands = 0
        while land:
            islands += 1
            stack = [land.pop()]
            while stack:
                row, col = stack.pop()
                around = land & set(product((row - 1, row, row + 1), (col - 1, col, col + 1)))
                land -= around
                stack += around
        return islands
