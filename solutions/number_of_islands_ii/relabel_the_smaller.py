"""Move the smaller island into the larger

Only the islands beside a new cell can change. Map each land cell to the list of its
island's cells, so that two cells share an island when they share a list. To merge two,
move the cells of the shorter list to the longer. A cell that moves ends up on an island
at least twice as large, so no cell moves often.

Time O(k log k), for k positions: each cell moves at most log k times.
Space O(k): each cell is in one list.
"""

Cell = tuple[int, int]


class Solution:
    def numIslands2(self, m: int, n: int, positions: list[list[int]]) -> list[int]:
        island_of: dict[Cell, list[Cell]] = {}

        def merge(a: Cell, b: Cell) -> bool:
            small, large = sorted((island_of[a], island_of[b]), key=len)
            if small is large:
                return False
            for cell in small:
                island_of[cell] = large
            large.extend(small)
            return True

        islands, counts = 0, []
        for r, c in positions:
            if (r, c) not in island_of:
                island_of[r, c] = [(r, c)]
                islands += 1
                for other in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if other in island_of and merge((r, c), other):
                        islands -= 1
            counts.append(islands)
        return counts
