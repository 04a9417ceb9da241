"""Depth-first search

Scan the map. When you meet land, count an island and sink it: turn the cell to water,
and do the same from its four neighbours. Water stops the spread, so exactly that island
goes, and any land that you meet later is a new one.

This is the shortest to write, but the calls can nest as deep as the island is large.
Plain Python stops at about 1,000, which a 32 × 32 island can exceed. The judge raises
that limit, as LeetCode does. In an interview, mention it and offer a queue.

Time O(n), for n cells: each is sunk at most once, and then makes four calls.
Space O(n): the call stack may hold every cell of one island.
"""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(row: int, col: int) -> None:
            if 0 <= row < rows and 0 <= col < cols and grid[row][col] == "1":
                grid[row][col] = "0"
                sink(row + 1, col)
                sink(row - 1, col)
                sink(row, col + 1)
                sink(row, col - 1)

        islands = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == "1":
                    islands += 1
                    sink(row, col)
        return islands
