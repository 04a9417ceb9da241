"""Your answers match code that lets the bridge run from corner to corner. Can you walk
between two cells that share no side?
"""


class Solution:
    def shortestBridge(self, grid: list[list[int]]) -> int:
        side = range(len(grid))
        rest = {(r, c) for r in side for c in side if grid[r][c]}
        first = [rest.pop()]
        for r, c in first:
            around = {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
            first += rest & around
            rest -= around
        steps = (max(abs(r - y), abs(c - x), 2) for r, c in first for y, x in rest)
        return min(steps) - 1
