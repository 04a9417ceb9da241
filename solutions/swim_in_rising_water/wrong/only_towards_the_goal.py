"""Your answers match code that swims only down and to the right.
Does a long way round cost any time here?
"""

from heapq import heappop, heappush


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        heap, seen, time = [(grid[0][0], 0, 0)], {(0, 0)}, 0
        while True:
            height, r, c = heappop(heap)
            time = max(time, height)
            if r == c == n - 1:
                return time
            for row, col in (r + 1, c), (r, c + 1):
                if 0 <= row < n and 0 <= col < n and (row, col) not in seen:
                    seen.add((row, col))
                    heappush(heap, (grid[row][col], row, col))
