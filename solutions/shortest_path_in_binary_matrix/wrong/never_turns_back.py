"""Your answers match code that steps only down, right, or both at once. Can the only
route lead away from the end for a while?
"""

from collections import deque
from itertools import product


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        if grid[0][0]:
            return -1
        side = len(grid)
        grid[0][0] = 1
        queue = deque([(0, 0, 1)])
        while queue:
            y, x, length = queue.popleft()
            if y == x == side - 1:
                return length
            for r, c in product((y, y + 1), (x, x + 1)):
                if 0 <= r < side and 0 <= c < side and not grid[r][c]:
                    grid[r][c] = 1
                    queue.append((r, c, length + 1))
        return -1
