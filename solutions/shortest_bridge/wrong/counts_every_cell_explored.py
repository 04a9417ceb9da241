"""Your answers match code that adds to the bridge for each cell that it explores. How
many cells of one ring does a bridge use?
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
            front, filled = ring, filled + len(ring)
        return -1
