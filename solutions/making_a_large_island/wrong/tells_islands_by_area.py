"""Your answers match code that takes two neighbours for one island if their areas are
equal. Can different islands be equally large?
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
                    best = max(best, 1 + sum({areas[i] for i in labels}))
        return best
