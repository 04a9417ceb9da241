"""Slide each island onto the others

Gather the cells of each island. If two islands match, the slide must take the first cell
of one, in reading order, to the first cell of the other. So try that slide against each
shape that has been kept, and keep the island if it matches none of them.

Time O(n²), for n cells: each island is slid onto each earlier shape.
Space O(n): the land and the shapes that are kept.
"""

Cell = tuple[int, int]


class Solution:
    def numDistinctIslands(self, grid: list[list[int]]) -> int:
        def matches(a: set[Cell], b: set[Cell]) -> bool:
            down, across = min(b)[0] - min(a)[0], min(b)[1] - min(a)[1]
            return {(r + down, c + across) for r, c in a} == b

        rows, cols = range(len(grid)), range(len(grid[0]))
        land = {(r, c) for r in rows for c in cols if grid[r][c]}
        shapes: list[set[Cell]] = []
        while land:
            island, stack = set(), [land.pop()]
            while stack:
                r, c = stack.pop()
                island.add((r, c))
                around = {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
                stack += land & around
                land -= around
            if not any(matches(island, shape) for shape in shapes):
                shapes.append(island)
        return len(shapes)
