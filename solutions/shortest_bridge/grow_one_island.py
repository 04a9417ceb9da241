"""Grow one island until it meets the other

There is no need to try each start on its own. Gather one island, and spread from all of
its cells at once, a ring of water in each round. A cell is reached first from the
nearest part of the island, so it never needs a second visit. The first island has all
been seen, so any new land is the other, and the rings so far are the bridge.

    1 1 a b
    1 a b c    the rings a, b and c: the other island is next to a c
    a b c .
    b c 1 1

Time O(n), for n cells: each is seen once, and looks at four neighbours.
Space O(n): the cells that have been seen.
"""

Cell = tuple[int, int]


class Solution:
    def shortestBridge(self, grid: list[list[int]]) -> int:
        side = range(len(grid))

        def neighbours(y: int, x: int) -> list[Cell]:
            near = (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)
            return [(r, c) for r, c in near if r in side and c in side]

        start = next((r, c) for r in side for c in side if grid[r][c])
        seen, stack = {start}, [start]
        while stack:
            for r, c in neighbours(*stack.pop()):
                if grid[r][c] and (r, c) not in seen:
                    seen.add((r, c))
                    stack.append((r, c))

        front, filled = list(seen), 0
        while front:
            ring = []
            for cell in front:
                for r, c in neighbours(*cell):
                    if (r, c) not in seen:
                        if grid[r][c]:
                            return filled
                        seen.add((r, c))
                        ring.append((r, c))
            front, filled = ring, filled + 1
        return -1
