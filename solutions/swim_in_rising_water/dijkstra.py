"""Dijkstra's algorithm, lowest cell first

A route opens when its highest cell floods. Grow an area from the top left cell. Its rim
is the cells next to it, kept in a heap, which gives up the lowest in logarithmic time.
Take that cell, and push its unseen neighbours. Every route to the goal must cross the
rim, so you never wait for a height that could be avoided. When you take the goal, the
answer is the greatest height taken.

    grid   0 7 4      height taken       0  1  5  3  2
           1 5 8      greatest so far    0  1  5  5  5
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
