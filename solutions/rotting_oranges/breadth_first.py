"""Multi-source breadth-first search

An orange that rotted earlier has already infected its neighbours, so only the newest
ones matter. Start with all the rotten oranges, the sources, as one layer. Their fresh
neighbours rot and are the next layer, and each such step is a minute. Keep a count of
the fresh oranges, and return the minutes when it is 0. If a layer is empty before then,
some are out of reach: return -1.

    at first     minute 1     minute 2
    2 1 0 1      2 2 0 2      2 2 0 2
    1 1 1 2  ->  2 1 2 2  ->  2 2 2 2

Time O(n), for n cells: each is in at most one layer.
Space O(n): two layers at a time.
"""

from itertools import product


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = product(range(rows), range(cols))
        layer = [(r, c) for r, c in cells if grid[r][c] == 2]
        fresh = sum(line.count(1) for line in grid)
        minutes = 0
        while layer and fresh:
            following = []
            for r, c in layer:
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= row < rows and 0 <= col < cols):
                        continue
                    if grid[row][col] == 1:
                        grid[row][col] = 2
                        fresh -= 1
                        following.append((row, col))
            layer = following
            minutes += 1
        return -1 if fresh else minutes
