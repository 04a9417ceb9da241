"""Your answers match code that counts a cell once for each time that it joins the
queue.
In a 2 by 2 island, how many cells add the far corner before it is marked?
"""

from collections import deque


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(r: int, c: int) -> int:
            area, queue = 0, deque([(r, c)])
            while queue:
                r, c = queue.popleft()
                grid[r][c] = 0
                area += 1
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= row < rows and 0 <= col < cols):
                        continue
                    if grid[row][col] == 1:
                        queue.append((row, col))
            return area

        largest = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == 1:
                    largest = max(largest, sink(row, col))
        return largest
