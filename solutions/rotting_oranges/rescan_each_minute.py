"""Simulate minute by minute

Keep the fresh and the rotten oranges in two sets. In each minute, first find every
fresh orange with a rotten neighbour, and only then move them, so that the rot takes one
step. If a minute finds none, no later one will. The waste is in testing oranges far
from the rot.

Time O(n²), for n cells: up to n minutes, each testing all the fresh oranges.
Space O(n): the two sets.
"""

from itertools import product


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        cells = list(product(range(len(grid)), range(len(grid[0]))))
        fresh = {(r, c) for r, c in cells if grid[r][c] == 1}
        rotten = {(r, c) for r, c in cells if grid[r][c] == 2}
        minutes = 0
        while fresh:
            turning = set()
            for r, c in fresh:
                if rotten & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}:
                    turning.add((r, c))
            if not turning:
                return -1
            fresh -= turning
            rotten |= turning
            minutes += 1
        return minutes
