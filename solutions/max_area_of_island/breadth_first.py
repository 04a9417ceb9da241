"""Breadth-first search

Scan the map, and start a queue at each land cell that you meet. Take a cell out, and
add its land neighbours. Sink each cell as it joins: turn it to water, so that it joins
only once. The number of cells that leave the queue is then the island's area, and the
largest is the answer. Nothing recurses, so a large island cannot overflow the call
stack.

Time O(n), for n cells: each joins a queue at most once.
Space O(n): the queue, which holds the rim of the sunk area.
"""

from collections import deque


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(r: int, c: int) -> int:
            grid[r][c] = 0
            area, queue = 0, deque([(r, c)])
            while queue:
                r, c = queue.popleft()
                area += 1
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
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
