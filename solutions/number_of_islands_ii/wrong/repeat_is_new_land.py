"""Your answers match code that treats every position as new land. What changes when a
cell is named a second time?
"""


class Solution:
    def numIslands2(self, m: int, n: int, positions: list[list[int]]) -> list[int]:
        parent: dict[tuple[int, int], tuple[int, int]] = {}

        def find(cell: tuple[int, int]) -> tuple[int, int]:
            while parent[cell] != cell:
                cell = parent[cell]
            return cell

        islands, counts = 0, []
        for r, c in positions:
            parent[r, c] = r, c
            islands += 1
            for other in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if other in parent and find(other) != (r, c):
                    parent[find(other)] = r, c
                    islands -= 1
            counts.append(islands)
        return counts
