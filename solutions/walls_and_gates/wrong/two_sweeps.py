"""Your answers match code that fills in the rooms by one sweep forwards and one
backwards.
How often can the way to a gate change direction among walls?
"""

from itertools import product


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])
        cells = list(product(range(rows), range(cols)))
        for r, c in cells + cells[::-1]:
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if not (0 <= row < rows and 0 <= col < cols):
                    continue
                if rooms[row][col] != -1:
                    rooms[r][c] = min(rooms[r][c], rooms[row][col] + 1)
