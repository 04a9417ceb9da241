"""Credit each island to its coast

Explore each island just once, and collect the water cells that touch it in a set. Filling
any of them would take in the whole island, so add its area to the gain of each. The set
makes sure that an island counts once for a cell that it touches on several sides. The
best cell is worth its gain and itself, unless the map has no water to fill.

Time O(n), for n cells: each land cell is explored once, and adds at most four to a coast.
Space O(n): the gains, and one island with its coast.
"""


class Solution:
    def largestIsland(self, grid: list[list[int]]) -> int:
        side = len(grid)
        gain = [[0] * side for _ in range(side)]
        seen = [[False] * side for _ in range(side)]

        def credit(row: int, col: int) -> None:
            seen[row][col] = True
            island, coast = [(row, col)], set()
            for y, x in island:
                for r, c in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                    if not (0 <= r < side and 0 <= c < side) or seen[r][c]:
                        continue
                    if grid[r][c]:
                        seen[r][c] = True
                        island.append((r, c))
                    else:
                        coast.add((r, c))
            for r, c in coast:
                gain[r][c] += len(island)

        for row in range(side):
            for col in range(side):
                if grid[row][col] and not seen[row][col]:
                    credit(row, col)
        if all(map(all, grid)):
            return side * side
        return 1 + max(map(max, gain))
