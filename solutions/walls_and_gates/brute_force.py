"""Search from every room

For each empty room, spread outwards a layer at a time until a layer holds a gate. The
number of layers is that room's answer. Neighbouring rooms repeat almost the same
search, and nothing that one learns helps the next.

Time O(n²), for n cells: each room's search may cover the floor.
Space O(n): the cells seen by one search.
"""

from collections import deque

WALL, GATE, EMPTY = -1, 0, 2**31 - 1


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])

        def steps_to_gate(start: tuple[int, int]) -> int:
            seen, queue = {start}, deque([(*start, 0)])
            while queue:
                r, c, steps = queue.popleft()
                if rooms[r][c] == GATE:
                    return steps
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= row < rows and 0 <= col < cols):
                        continue
                    if rooms[row][col] != WALL and (row, col) not in seen:
                        seen.add((row, col))
                        queue.append((row, col, steps + 1))
            return EMPTY

        for row in range(rows):
            for col in range(cols):
                if rooms[row][col] == EMPTY:
                    rooms[row][col] = steps_to_gate((row, col))
