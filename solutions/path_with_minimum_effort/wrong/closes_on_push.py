"""Your answers match code that keeps the first effort that it finds for each cell.
If a cell is a cliff from one side, must it be so from the others?
"""

from heapq import heappop, heappush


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
                after = max(effort, abs(heights[row][col] - heights[r][c]))
                if (row, col) not in best:
                    best[row, col] = after
                    heappush(heap, (after, row, col))
