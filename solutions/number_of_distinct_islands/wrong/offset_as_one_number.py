"""Your answers match code that packs each offset into one number, by the width of the
map. With three columns, what do (0, 2) and (1, -1) become?
"""


class Solution:
    def numDistinctIslands(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def shape_at(row: int, col: int) -> frozenset[int]:
            offsets, stack = [], [(row, col)]
            while stack:
                r, c = stack.pop()
                if 0 <= r < rows and 0 <= c < cols and grid[r][c]:
                    grid[r][c] = 0
                    offsets.append((r - row) * cols + c - col)
                    stack += (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
            return frozenset(offsets)

        shapes = set()
        for row in range(rows):
            for col in range(cols):
                if grid[row][col]:
                    shapes.add(shape_at(row, col))
        return len(shapes)
