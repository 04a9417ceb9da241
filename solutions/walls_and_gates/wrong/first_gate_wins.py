"""Your answers match code that lets the first gate keep every room that it can reach.
What if a later gate is nearer to one of those rooms?
"""

from collections import deque
from itertools import product


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])
        cells = product(range(rows), range(cols))
        for gate in [(r, c) for r, c in cells if rooms[r][c] == 0]:
            queue = deque([gate])
            while queue:
                r, c = queue.popleft()
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= row < rows and 0 <= col < cols):
                        continue
                    if rooms[row][col] == 2**31 - 1:
                        rooms[row][col] = rooms[r][c] + 1
                        queue.append((row, col))
