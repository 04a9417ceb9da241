"""Your answers match code that goes on from the newest room first, and never corrects a
distance.
In that order, is the first way into a room always the shortest?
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
            r, c = queue.pop()
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if not (0 <= row < rows and 0 <= col < cols):
                    continue
                if rooms[row][col] == EMPTY:
                    rooms[row][col] = rooms[r][c] + 1
                    queue.append((row, col))
