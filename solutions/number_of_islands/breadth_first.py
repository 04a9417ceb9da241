"""Breadth-first search

Scan the map. When you meet land that is not in the set seen, count an island and add
all of it to seen. Any unseen land that you meet later must then be a new island, so no
island is explored twice.

To cover an island, keep a queue of seen cells whose neighbours are still to be checked.
A cell is marked as it joins the queue, so it cannot join twice. Nothing recurses, so a
huge island cannot overflow the call stack, and the map is left as it was.

    1 1 0 1        * * 0 1        * * 0 *      * seen
    1 0 0 1   ->   * 0 0 1   ->   * 0 0 *
    count 0        count 1        count 2

Time O(n), for n cells: each is scanned once, and joins the queue at most once.
Space O(n): seen ends up holding every land cell.
"""

from collections import deque


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])
        seen: set[tuple[int, int]] = set()

        def explore(start: tuple[int, int]) -> None:
            seen.add(start)
            queue = deque([start])
            while queue:
                r, c = queue.popleft()
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= row < rows and 0 <= col < cols):
                        continue
                    if grid[row][col] == "1" and (row, col) not in seen:
                        seen.add((row, col))
                        queue.append((row, col))

        islands = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == "1" and (row, col) not in seen:
                    islands += 1
                    explore((row, col))
        return islands
