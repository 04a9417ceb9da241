"""Your answers match code that captures an "O" only when all four of its neighbours are
"X".
What happens to two "O" cells that are closed in together?
"""


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        for r in range(1, len(board) - 1):
            for c in range(1, len(board[0]) - 1):
                if "O" not in (board[r - 1][c], board[r + 1][c], board[r][c - 1], board[r][c + 1]):
                    board[r][c] = "X"
