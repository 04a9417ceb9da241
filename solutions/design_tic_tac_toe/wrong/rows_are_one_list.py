"""Your answers match code that puts each mark in every row at once. How many different
lists does [[0] * n] * n hold?
"""


class TicTacToe:
    def __init__(self, n: int) -> None:
        self.board = [[0] * n] * n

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
