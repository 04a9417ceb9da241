"""Each gate's search covers all that it can reach, even rooms that are nearer to another gate."""

from collections import deque
from itertools import product

GATE = 0


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])
        cells = product(range(rows), range(cols))
        for gate in [(r, c) for r, c in cells if rooms[r][c] == GATE]:
            seen, queue = {gate}, deque([(*gate, 0)])
            while queue:
                r, c, steps = queue.popleft()
                rooms[r][c] = min(rooms[r][c], steps)
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= row < rows and 0 <= col < cols):
                        continue
                    if rooms[row][col] > GATE and (row, col) not in seen:
                        seen.add((row, col))
                        queue.append((row, col, steps + 1))
