"""Search from each gate in turn

Turn the question round: one search from a gate gives its distance to every room. Run
one for each gate, and enter a room only if that lowers its number. Walls and gates hold
less than any distance, so the same test keeps you out of them. A room may still be
rewritten by many gates.

Time O(g·n), for g gates and n cells: each search may cover the floor.
Space O(n): the queue.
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
                    if rooms[row][col] > rooms[r][c] + 1:
                        rooms[row][col] = rooms[r][c] + 1
                        queue.append((row, col))
