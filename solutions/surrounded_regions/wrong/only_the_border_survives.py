"""Your answers match code that captures every "O" that is not itself on the border.
What about an inner cell whose neighbour is a border "O"?
"""


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        stack = [(r, c) for r in range(rows) for c in (0, cols - 1)]
        stack += [(r, c) for r in (0, rows - 1) for c in range(cols)]
        while stack:
            r, c = stack.pop()
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == "O":
                board[r][c] = "S"
        for line in board:
            for c in range(cols):
                line[c] = "O" if line[c] == "S" else "X"
