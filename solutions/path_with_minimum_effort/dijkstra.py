"""Dijkstra's algorithm on the worst step

best holds the least effort found so far to each cell, starting with 0 at the top left.
Cells wait in a heap, which gives up the one with the least effort. Effort cannot fall
further on, so no other walk can do better for that cell. When it is the goal, its
effort is the answer.

Otherwise step to each neighbour, with the larger of the effort so far and the step's
strain. If that beats the neighbour's best, record it and push it. An entry that has
been beaten since it was pushed is skipped.

Time O(n log n), for n cells: each pushes at most four entries.
Space O(n): the best efforts and the heap.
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
                after = max(effort, abs(heights[row][col] - heights[r][c]))
                if after < best.get((row, col), inf):
                    best[row, col] = after
                    heappush(heap, (after, row, col))
