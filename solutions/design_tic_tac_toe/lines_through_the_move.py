"""Check the lines through the move

Nobody had won before this move, so a winning line must pass through the new mark. Of the
rows and columns, only its own need to be read. The two diagonals are cheap enough to
check every time, and each check stops at the first cell that is not the player's.

Time O(n), for each move on a board of side n: four lines are read.
Space O(n²): the board.
"""


class TicTacToe:
    def __init__(self, n: int) -> None:
        self.board = [[0] * n for _ in range(n)]

    def move(self, row: int, col: int, player: int) -> int:
        board, n = self.board, len(self.board)
        board[row][col] = player
        has_won = (
            all(board[row][i] == player for i in range(n))
            or all(board[i][col] == player for i in range(n))
            or all(board[i][i] == player for i in range(n))
            or all(board[i][n - 1 - i] == player for i in range(n))
        )
        return player if has_won else 0
