"""One search, with free steps first

Start on any land cell. A step onto land is free, and a step onto water costs 1. Keep the
cells in a deque, in order of cost, by putting a free step at the front and a paid one at
the back. This is called 0-1 breadth-first search. The whole first island costs 0, so
the first land to come out with a higher cost is the other island, at its cheapest.

Time O(n), for n cells: each joins the deque once.
Space O(n): the deque and the cells that have been seen.
"""

from collections import deque


class Solution:
    def shortestBridge(self, grid: list[list[int]]) -> int:
        side = range(len(grid))
        y, x = next((r, c) for r in side for c in side if grid[r][c])
        seen, queue = {(y, x)}, deque([(y, x, 0)])
        while True:
            y, x, filled = queue.popleft()
            if grid[y][x] and filled:
                return filled
            for r, c in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                if r in side and c in side and (r, c) not in seen:
                    seen.add((r, c))
                    if grid[r][c]:
                        queue.appendleft((r, c, filled))
                    else:
                        queue.append((r, c, filled + 1))
