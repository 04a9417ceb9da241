"""Your answers match code that lets a region escape through a corner.
Are two "O" cells on a diagonal in the same region?
"""

from itertools import product


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        stack = [(r, c) for r in range(rows) for c in (0, cols - 1)]
        stack += [(r, c) for r in (0, rows - 1) for c in range(cols)]
        while stack:
            r, c = stack.pop()
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == "O":
                board[r][c] = "S"
                stack += product((r - 1, r, r + 1), (c - 1, c, c + 1))
        for line in board:
            for c in range(cols):
                line[c] = "O" if line[c] == "S" else "X"
