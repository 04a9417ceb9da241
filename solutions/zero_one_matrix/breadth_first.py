"""Multi-source breadth-first search

Put all the 0s, the sources, in one queue. Every other cell holds -1 in steps until it
is answered. Take a cell out, give each unanswered neighbour that cell's steps plus 1,
and add those to the queue. The queue gives cells in order of distance, so the first to
reach a cell lies on a shortest way to it.

    0 ? ? ? 0  ->  0 1 ? 1 0  ->  0 1 2 1 0      ? is not yet answered

Time O(n), for n cells: each joins the queue once.
Space O(n): the queue and the answer.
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
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if not (0 <= row < rows and 0 <= col < cols):
                    continue
                if steps[row][col] == -1:
                    steps[row][col] = steps[r][c] + 1
                    queue.append((row, col))
        return steps
