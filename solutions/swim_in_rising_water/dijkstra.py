"""Dijkstra's algorithm, lowest cell first

A route opens when its highest cell floods. Grow the area that you can reach, always by
the lowest cell on its rim, which a heap supplies. Every route to the goal must cross
that rim, so you never wait for a height that could be avoided. The answer is the
greatest height taken.

    0 7 4      take    0  1  5  3  2
    1 5 8      time    0  1  5  5  5
    6 3 2

Time O(c log c), for c cells: each is pushed at most once.
Space O(c): the heap and the seen set.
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
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= row < n and 0 <= col < n and (row, col) not in seen:
                    seen.add((row, col))
                    heappush(heap, (grid[row][col], row, col))
