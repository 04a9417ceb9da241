"""Your answers match code that takes a diagonal neighbour to be one step from a 0.
How many of the statement's steps does it take to cross a corner?
"""

from collections import deque
from itertools import product


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])
        steps = [[-1 if cell else 0 for cell in line] for line in mat]
        cells = product(range(rows), range(cols))
        queue = deque((r, c) for r, c in cells if mat[r][c] == 0)
        while queue:
            r, c = queue.popleft()
            for row, col in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
                if not (0 <= row < rows and 0 <= col < cols):
                    continue
                if steps[row][col] == -1:
                    steps[row][col] = steps[r][c] + 1
                    queue.append((row, col))
        return steps
