"""Breadth-first search

Every step costs the same, so a queue hands out cells in order of their distance from the
start. The first route to reach a cell is therefore a shortest one, and no cell needs a
second visit. Block each cell as it joins the queue, so that it joins once. That also
keeps a cell from counting as its own neighbour. If the queue runs dry, there is no route.

Time O(n), for n cells: each joins the queue once, and looks at the block of nine round it.
Space O(n): the queue holds at most the cells at two distances.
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
            for r, c in product((y - 1, y, y + 1), (x - 1, x, x + 1)):
                if 0 <= r < side and 0 <= c < side and not grid[r][c]:
                    grid[r][c] = 1
                    queue.append((r, c, length + 1))
        return -1
