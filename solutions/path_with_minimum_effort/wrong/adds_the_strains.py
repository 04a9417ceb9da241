"""Your answers match code that adds up the strains of a walk.
Is a walk of many gentle steps any harder here than a walk of one?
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
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if not (0 <= row < rows and 0 <= col < cols):
                    continue
                after = effort + abs(heights[row][col] - heights[r][c])
                if after < best.get((row, col), inf):
                    best[row, col] = after
                    heappush(heap, (after, row, col))
