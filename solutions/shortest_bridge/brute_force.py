"""Measure every pair

Gather one island, and the rest of the land is the other. A walk between two cells takes
as many steps as their rows and columns differ by, and has one cell fewer in between. No
land lies on the way between the closest pair, or there would be a closer one. So the
answer is the least such distance, less one.

Time O(n²), for n cells: each island may have nearly half of them.
Space O(n): the cells of both islands.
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
        steps = (abs(r - y) + abs(c - x) for r, c in first for y, x in rest)
        return min(steps) - 1
