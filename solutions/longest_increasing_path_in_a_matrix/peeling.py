"""Topological sort, layer by layer

Remove each cell only after all its smaller neighbours. Such an order is called a
topological sort. waiting counts each cell's smaller neighbours, and the cells with none
are the first layer. Remove them, and lower the counts of their greater neighbours.
Those that reach 0 are the second layer, and so on.

A cell leaves one round after its last smaller neighbour, so its layer is the length of
the longest path that ends in it. The number of layers is the answer, and there is no
call stack to overflow.

Time O(m · n), for m rows and n columns: each cell is counted once and removed once.
Space O(m · n): the counts and the lists of moves.
"""

from collections import defaultdict
from itertools import product


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, cols = len(matrix), len(matrix[0])
        cells = list(product(range(rows), range(cols)))
        greater = defaultdict(list)
        waiting = dict.fromkeys(cells, 0)
        for row, col in cells:
            value = matrix[row][col]
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                r, c = row + down, col + right
                if (r, c) in waiting and matrix[r][c] > value:
                    greater[row, col].append((r, c))
                    waiting[r, c] += 1
        layer, layers = [cell for cell in cells if not waiting[cell]], 0
        while layer:
            freed = []
            for cell in layer:
                for above in greater[cell]:
                    waiting[above] -= 1
                    if not waiting[above]:
                        freed.append(above)
            layer, layers = freed, layers + 1
        return layers
