"""Your answers match code that counts the rows and columns between a room and a gate.
What if a wall stands between the two?
"""

from itertools import product


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        cells = list(product(range(len(rooms)), range(len(rooms[0]))))
        gates = [(r, c) for r, c in cells if rooms[r][c] == 0]
        for r, c in cells:
            for row, col in gates:
                rooms[r][c] = min(rooms[r][c], abs(r - row) + abs(c - col))
