"""Your answers match code that counts a last minute in which nothing rots.
What happens in the round after the last fresh orange has turned?
"""

from itertools import product


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = product(range(rows), range(cols))
        layer = [(r, c) for r, c in cells if grid[r][c] == 2]
        fresh = sum(line.count(1) for line in grid)
        minutes = 0
        while layer:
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
