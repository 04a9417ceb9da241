"""Your answers match code that chooses the route whose heights have the least sum.
Which opens first: a route over 5, 6 and 7, or one over 1, 2 and 9?
"""

from heapq import heappop, heappush


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        heap, seen = [(grid[0][0], grid[0][0], 0, 0)], {(0, 0)}
        while True:
            total, time, r, c = heappop(heap)
            if r == c == n - 1:
                return time
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= row < n and 0 <= col < n and (row, col) not in seen:
                    seen.add((row, col))
                    height = grid[row][col]
                    heappush(heap, (total + height, max(time, height), row, col))
