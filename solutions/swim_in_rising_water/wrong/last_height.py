"""Your answers match code that answers with the height of the last cell that it takes.
Can the time go back when you swim from a high cell to a low one?
"""

from heapq import heappop, heappush


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        heap, seen, time = [(grid[0][0], 0, 0)], {(0, 0)}, 0
        while True:
            height, r, c = heappop(heap)
            time = height
            if r == c == n - 1:
                return time
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= row < n and 0 <= col < n and (row, col) not in seen:
                    seen.add((row, col))
                    heappush(heap, (grid[row][col], row, col))
