"""It searches afresh from each cell, and with one far 0 each search covers most of the
grid.
"""

from collections import deque


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])

        def nearest(start: tuple[int, int]) -> int:
            seen, queue = {start}, deque([(*start, 0)])
            while True:
                r, c, steps = queue.popleft()
                if mat[r][c] == 0:
                    return steps
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= row < rows and 0 <= col < cols):
                        continue
                    if (row, col) not in seen:
                        seen.add((row, col))
                        queue.append((row, col, steps + 1))

        return [[nearest((r, c)) for c in range(cols)] for r in range(rows)]
