"""Each land cell starts as an island, and joins those above and to its left.

Every join of two different islands leaves one fewer. The map is not changed.

Time O(n log n), space O(n).
"""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        cols = len(grid[0])
        parent = list(range(len(grid) * cols))

        def root(cell: int) -> int:
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        def join(cell: int, other: int) -> bool:
            mine, theirs = root(cell), root(other)
            parent[mine] = theirs
            return mine != theirs

        islands = 0
        for row, line in enumerate(grid):
            for col, kind in enumerate(line):
                if kind == "1":
                    cell = row * cols + col
                    islands += 1
                    if row > 0 and grid[row - 1][col] == "1":
                        islands -= join(cell, cell - cols)
                    if col > 0 and line[col - 1] == "1":
                        islands -= join(cell, cell - 1)
        return islands
