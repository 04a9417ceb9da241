"""Your answers match code that runs far from one 0 before the other 0s have had a turn.
In what order must cells be reached for their first distance to be their last?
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
            r, c = queue.pop()
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if not (0 <= row < rows and 0 <= col < cols):
                    continue
                if steps[row][col] == -1:
                    steps[row][col] = steps[r][c] + 1
                    queue.append((row, col))
        return steps
