"""Count afresh after each step

Add the cell to the land, and then count the islands from nothing: take any cell that has
not been visited, visit all that can be reached from it, and count one. This needs no
thought about what a step changes, and so explores every old island again each time.

Time O(k²), for k positions: each step visits all the land so far.
Space O(k): the land, and a copy of it.
"""


class Solution:
    def numIslands2(self, m: int, n: int, positions: list[list[int]]) -> list[int]:
        land, counts = set(), []
        for row, col in positions:
            land.add((row, col))
            unvisited, islands = set(land), 0
            while unvisited:
                islands += 1
                stack = [unvisited.pop()]
                while stack:
                    r, c = stack.pop()
                    for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                        if cell in unvisited:
                            unvisited.remove(cell)
                            stack.append(cell)
            counts.append(islands)
        return counts
