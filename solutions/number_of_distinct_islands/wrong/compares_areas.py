"""Your answers match code that takes islands with equally many cells to be alike. How
many shapes can two cells make?
"""


class Solution:
    def numDistinctIslands(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def shape_at(row: int, col: int) -> frozenset[tuple[int, int]]:
            offsets, stack = [], [(row, col)]
            while stack:
                r, c = stack.pop()
                if 0 <= r < rows and 0 <= c < cols and grid[r][c]:
                    grid[r][c] = 0
                    offsets.append((r - row, c - col))
                    stack += (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
            return frozenset(offsets)

        shapes = set()
        for row in range(rows):
            for col in range(cols):
                if grid[row][col]:
                    shapes.add(len(shape_at(row, col)))
        return len(shapes)
