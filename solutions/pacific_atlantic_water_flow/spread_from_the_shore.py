"""Multi-source breadth-first search

Do not ask where each cell's water goes. Ask which cells each ocean gets water from,
which takes just two searches. Put an ocean's whole shore in a queue and in the set
drains. Take a cell out, and add each new neighbour that is at least as high: its water
can run to this cell, and on to the ocean. The answer is the cells in both sets. Nothing
recurses, so a long valley cannot overflow the call stack.

    heights    Pacific    Atlantic   both
    1 2 6      P P P      . . A      . . *
    2 5 3      P P .      . A A      . * .
    7 3 1      P . .      A A A      * . .

Time O(n), for n cells: each joins each ocean's queue at most once.
Space O(n): the two sets and the queue.
"""

from collections import deque

Cell = tuple[int, int]


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = range(len(heights)), range(len(heights[0]))

        def drains_to(shore_row: int, shore_col: int) -> set[Cell]:
            drains = {(shore_row, col) for col in cols}
            drains |= {(row, shore_col) for row in rows}
            queue = deque(drains)
            while queue:
                r, c = queue.popleft()
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if (row, col) in drains:
                        continue
                    inside = row in rows and col in cols
                    if inside and heights[row][col] >= heights[r][c]:
                        drains.add((row, col))
                        queue.append((row, col))
            return drains

        both = drains_to(0, 0) & drains_to(rows[-1], cols[-1])
        return [[row, col] for row, col in both]
