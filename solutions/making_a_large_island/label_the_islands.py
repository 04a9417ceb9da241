"""Label the islands

Filling a cell joins the islands beside it and changes no other, so measure each island
once. Write a label over its cells, from 2 up so that none looks like water or unlabelled
land, and note its area. A water cell is then worth 1, plus the area of each different
label beside it. Water has the label 0 and the area 0, so it needs no special case. The
best starts as the largest island, for a map with no water.

    2 0 3
    2 0 3    the centre is worth 1 + 2 + 2 + 1
    0 4 0

Time O(n), for n cells: one pass labels them, and another looks at four neighbours each.
Space O(n): the areas, and the stack of one search.
"""


class Solution:
    def largestIsland(self, grid: list[list[int]]) -> int:
        side = len(grid)

        def neighbours(y: int, x: int) -> list[tuple[int, int]]:
            near = (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)
            return [(r, c) for r, c in near if 0 <= r < side and 0 <= c < side]

        def paint(row: int, col: int, label: int) -> int:
            grid[row][col] = label
            area, stack = 0, [(row, col)]
            while stack:
                area += 1
                for r, c in neighbours(*stack.pop()):
                    if grid[r][c] == 1:
                        grid[r][c] = label
                        stack.append((r, c))
            return area

        areas = [0, 0]
        for row in range(side):
            for col in range(side):
                if grid[row][col] == 1:
                    areas.append(paint(row, col, len(areas)))

        best = max(areas)
        for row in range(side):
            for col in range(side):
                if grid[row][col] == 0:
                    labels = {grid[r][c] for r, c in neighbours(row, col)}
                    best = max(best, 1 + sum(areas[i] for i in labels))
        return best
