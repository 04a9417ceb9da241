"""It explores all the land again after each step, though only one cell has changed."""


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
