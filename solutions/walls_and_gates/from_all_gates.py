"""Multi-source breadth-first search

Put all the gates, the sources, in one queue. Take a cell out, write its number plus 1
in each neighbour that is still empty, and add those to the queue. The queue yields
every cell at distance 0, then every cell at distance 1, and so on, whichever gate they
are near. So the first number written in a room is the smallest, and no room need be
written twice.

    0 . . . 0  ->  0 1 . 1 0  ->  0 1 2 1 0      . is an empty room

Time O(n), for n cells: each joins the queue at most once.
Space O(n): the queue.
"""

from collections import deque
from itertools import product

GATE, EMPTY = 0, 2**31 - 1


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])
        cells = product(range(rows), range(cols))
        queue = deque((r, c) for r, c in cells if rooms[r][c] == GATE)
        while queue:
            r, c = queue.popleft()
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if not (0 <= row < rows and 0 <= col < cols):
                    continue
                if rooms[row][col] == EMPTY:
                    rooms[row][col] = rooms[r][c] + 1
                    queue.append((row, col))
