"""Your answers match code that sets off without waiting for the first cell to flood.
What if the top left cell is the highest on the route?
"""

from heapq import heappop, heappush


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        heap, seen, time = [(0, 0, 0)], {(0, 0)}, 0
        while True:
            height, r, c = heappop(heap)
            time = max(time, height)
            if r == c == n - 1:
                return time
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= row < n and 0 <= col < n and (row, col) not in seen:
                    seen.add((row, col))
                    heappush(heap, (grid[row][col], row, col))
