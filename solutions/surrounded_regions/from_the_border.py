"""Search from the border

Do not ask which regions are closed in. Find those that are not. Put the border's cells
on a stack. Pop a cell, and if it is an "O", mark it "S" for safe and push its four
neighbours. Any "O" left over has no way to the border. A last pass turns those into
"X", and each "S" back into "O".

    at first       marked         last pass
    X X X X X      X X X X X      X X X X X
    X O X O O  ->  X O X S S  ->  X X X O O
    X X X X X      X X X X X      X X X X X

Time O(n), for n cells: each is marked at most once, and rewritten once.
Space O(n): the stack of cells to try.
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
                stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        for line in board:
            for c in range(cols):
                line[c] = "O" if line[c] == "S" else "X"
