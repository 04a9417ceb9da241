"""A* search

Take cells from a heap, in order of the shortest that a whole route through them could
be: the length so far, plus the steps left if nothing were in the way. With diagonals,
that is the larger of the rows and the columns left. A step lowers this guess by at most
one, so a cell first leaves the heap by its best route. On an open grid, the search heads
straight for the end and leaves most cells alone.

Time O(n log n), for n cells: at worst, all of them pass through the heap.
Space O(n): the heap and the best lengths.
"""

import heapq
from itertools import product


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        if grid[0][0]:
            return -1
        side, last = range(len(grid)), len(grid) - 1
        best, heap = {(0, 0): 1}, [(1 + last, 1, 0, 0)]
        while heap:
            _, length, y, x = heapq.heappop(heap)
            if y == x == last:
                return length
            if length > best[y, x]:
                continue
            for r, c in product((y - 1, y, y + 1), (x - 1, x, x + 1)):
                is_open = r in side and c in side and not grid[r][c]
                if is_open and length + 1 < best.get((r, c), length + 2):
                    best[r, c] = length + 1
                    guess = length + 1 + last - min(r, c)
                    heapq.heappush(heap, (guess, length + 1, r, c))
        return -1
