"""Your answers match code that adds cells to an island's area that touch it only at a
corner.
How many neighbours does a cell have here?
"""

from collections import deque
from itertools import product


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(r: int, c: int) -> int:
            grid[r][c] = 0
            area, queue = 0, deque([(r, c)])
            while queue:
                r, c = queue.popleft()
                area += 1
                for row, col in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
                    if not (0 <= row < rows and 0 <= col < cols):
                        continue
                    if grid[row][col] == 1:
                        grid[row][col] = 0
                        queue.append((row, col))
            return area

        largest = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == 1:
                    largest = max(largest, sink(row, col))
        return largest
