"""Depth-first search

Sink each land cell as you count it: turn it to water. The area from a cell is 1 for
itself, plus whatever its four neighbours can still reach. Water, or a place off the
map, gives 0. So no cell is counted twice, and an island that has been measured costs
nothing more. Start from every cell, and the largest result is the answer.

    before     after
    1 1 0      0 0 0
    0 1 0  ->  0 0 0     the call at the top left gives 3
    1 0 1      1 0 1

Time O(n), for n cells: each is sunk at most once, and then makes four calls.
Space O(n): the calls can nest as deep as an island is large.
"""


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(r: int, c: int) -> int:
            if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == 0:
                return 0
            grid[r][c] = 0
            vertical = sink(r + 1, c) + sink(r - 1, c)
            return 1 + vertical + sink(r, c + 1) + sink(r, c - 1)

        return max(sink(r, c) for r in range(rows) for c in range(cols))
