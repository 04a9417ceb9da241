"""Your answers match code that gives no count for a position that is land already. How
long should the answer be?
"""


class Solution:
    def numIslands2(self, m: int, n: int, positions: list[list[int]]) -> list[int]:
        parent: dict[int, int] = {}

        def find(cell: int) -> int:
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        islands, counts = 0, []
        for row, col in positions:
            cell = row * n + col
            if cell not in parent:
                parent[cell] = cell
                islands += 1
                for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                    other = r * n + c
                    if 0 <= r < m and 0 <= c < n and other in parent and find(other) != find(cell):
                        parent[find(cell)] = find(other)
                        islands -= 1
                counts.append(islands)
        return counts
