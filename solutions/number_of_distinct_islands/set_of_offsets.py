"""A set of offsets for each island

Give each shape a key, and a set does all the comparing. A scan in reading order meets an
island at the leftmost cell of its top row, which is the same cell of the shape wherever
it lies. Measured from there, its cells have offsets that sliding does not change, and
that differ for any other shape. The order of the search does not matter, since the
offsets go in a frozenset.

    . 1
    1 1    has the offsets (0, 0), (1, -1) and (1, 0)

Time O(n), for n cells: each land cell is visited once and hashed once.
Space O(n): the keys hold at most one offset for each land cell.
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
                    shapes.add(shape_at(row, col))
        return len(shapes)
