"""Your answers match code that walks only down and to the right.
Could the gentlest way round a peak lead away from the goal for a while?
"""

from heapq import heappop, heappush
from math import inf


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, cols = len(heights), len(heights[0])
        best = {(0, 0): 0}
        heap = [(0, 0, 0)]
        while True:
            effort, r, c = heappop(heap)
            if (r, c) == (rows - 1, cols - 1):
                return effort
            if effort > best[r, c]:
                continue
            for row, col in (r + 1, c), (r, c + 1):
                if not (0 <= row < rows and 0 <= col < cols):
                    continue
                after = max(effort, abs(heights[row][col] - heights[r][c]))
                if after < best.get((row, col), inf):
                    best[row, col] = after
                    heappush(heap, (after, row, col))
