"""Backtrack over every walk

Try each walk that repeats no cell, carrying its greatest strain so far, and keep the
least that arrives. Coming back to a cell never helps, so no better walk is missed. But
the ground beyond a cell is explored again for every way to reach it.

Time O(3^n), for n cells: up to three ways on at each step.
Space O(n): the cells of the current walk.
"""


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, cols = len(heights), len(heights[0])
        walk: set[tuple[int, int]] = set()

        def least(r: int, c: int, effort: int) -> int:
            if (r, c) == (rows - 1, cols - 1):
                return effort
            best = 10**6
            walk.add((r, c))
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if not (0 <= row < rows and 0 <= col < cols):
                    continue
                if (row, col) not in walk:
                    strain = abs(heights[row][col] - heights[r][c])
                    best = min(best, least(row, col, max(effort, strain)))
            walk.remove((r, c))
            return best

        return least(0, 0, 0)
