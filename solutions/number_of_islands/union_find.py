"""Union-find

Count each land cell as a new island, then join it to any land above it and to its left.
That covers every pair of neighbours once. Each join of two different islands leaves one
fewer.

Cells are numbered row * cols + col. Following parent from a cell leads to its island's
root, so two cells share an island when they share a root. The trees stay shallow
because the smaller goes under the larger (union by size), and find shortens each path
that it walks (path compression). The map is not changed, and this also suits land that
arrives a cell at a time.

Time O(n α(n)), for n cells: each makes at most two joins, and α(n), the average cost of
one, is under 5 for any real n.
Space O(n): a parent and a size for each cell.
"""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])
        parent = list(range(rows * cols))
        size = [1] * (rows * cols)

        def find(cell: int) -> int:
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        def union(a: int, b: int) -> bool:
            small, large = find(a), find(b)
            if small == large:
                return False
            if size[small] > size[large]:
                small, large = large, small
            parent[small] = large
            size[large] += size[small]
            return True

        islands = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == "0":
                    continue
                islands += 1
                cell = row * cols + col
                land_above = row > 0 and grid[row - 1][col] == "1"
                if land_above and union(cell, cell - cols):
                    islands -= 1
                land_left = col > 0 and grid[row][col - 1] == "1"
                if land_left and union(cell, cell - 1):
                    islands -= 1
        return islands
