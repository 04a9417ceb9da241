"""It searches the map for each strain in turn, from the gentlest, and there are
thousands.
"""

from itertools import pairwise


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, cols = len(heights), len(heights[0])

        def is_enough(limit: int) -> bool:
            seen, stack = {(0, 0)}, [(0, 0)]
            while stack:
                r, c = stack.pop()
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= row < rows and 0 <= col < cols):
                        continue
                    strain = abs(heights[row][col] - heights[r][c])
                    if strain <= limit and (row, col) not in seen:
                        seen.add((row, col))
                        stack.append((row, col))
            return (rows - 1, cols - 1) in seen

        strains = {0}
        for line in [*heights, *map(list, zip(*heights))]:
            strains.update(abs(a - b) for a, b in pairwise(line))
        return next(limit for limit in sorted(strains) if is_enough(limit))
