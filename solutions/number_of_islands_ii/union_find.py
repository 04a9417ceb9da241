"""Union-find

Each land cell points to a parent, and following parents leads to its island's root. A
new cell is one more island. Joining it to a neighbour with a different root leaves one
fewer, and changes a single pointer. The trees stay shallow because the smaller goes
under the larger, and find shortens each path that it walks.

Only land is in the tables, so a neighbour off the map is simply not found, and the size
of the map does not matter.

Time O(k α(k)), for k positions: each makes at most four joins, and α(k), the average
cost of one, is under 5 for any real k.
Space O(k): a parent and a size for each land cell.
"""

Cell = tuple[int, int]


class Solution:
    def numIslands2(self, m: int, n: int, positions: list[list[int]]) -> list[int]:
        parent: dict[Cell, Cell] = {}
        size: dict[Cell, int] = {}

        def find(cell: Cell) -> Cell:
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        def union(a: Cell, b: Cell) -> bool:
            small, large = find(a), find(b)
            if small == large:
                return False
            if size[small] > size[large]:
                small, large = large, small
            parent[small] = large
            size[large] += size[small]
            return True

        islands, counts = 0, []
        for r, c in positions:
            if (r, c) not in parent:
                parent[r, c], size[r, c] = (r, c), 1
                islands += 1
                for other in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if other in parent and union((r, c), other):
                        islands -= 1
            counts.append(islands)
        return counts
