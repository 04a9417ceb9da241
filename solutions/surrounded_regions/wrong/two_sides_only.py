"""Your answers match code that finds ways out only at the left and right of the board.
Which search reaches an "O" in the middle of the top row?
"""


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        stack = [(r, c) for r in range(rows) for c in (0, cols - 1)]
        while stack:
            r, c = stack.pop()
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == "O":
                board[r][c] = "S"
                stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        for line in board:
            for c in range(cols):
                line[c] = "O" if line[c] == "S" else "X"
