"""Union-find with an outside node

Number the cells r * cols + c, and add one node for the outside. Join each "O" to its
"O" neighbours, and to the outside if it is on the border. Following parent from a node
leads to its group's root, so a cell is safe exactly when it has the outside's root.

Time O(n log n), for n cells: a few finds for each, which shorten the paths that they
walk.
Space O(n): a parent for each cell.
"""

from itertools import product


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        outside = rows * cols
        parent = list(range(outside + 1))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        cells = product(range(rows), range(cols))
        circles = [(r, c) for r, c in cells if board[r][c] == "O"]
        for r, c in circles:
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if not (0 <= row < rows and 0 <= col < cols):
                    parent[find(r * cols + c)] = find(outside)
                elif board[row][col] == "O":
                    parent[find(r * cols + c)] = find(row * cols + col)
        for r, c in circles:
            if find(r * cols + c) != find(outside):
                board[r][c] = "X"
