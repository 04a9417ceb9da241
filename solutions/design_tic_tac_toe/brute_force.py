"""Check the whole board

Keep the board. After each move, list all of its lines: the rows, the columns and the two
diagonals. The player has won if one of them holds nothing but their marks. Nearly all
of these lines are just as they were at the last check.

Time O(n²), for each move on a board of side n: every cell is read.
Space O(n²): the board and its lines.
"""


class TicTacToe:
    def __init__(self, n: int) -> None:
        self.board = [[0] * n for _ in range(n)]

    def move(self, row: int, col: int, player: int) -> int:
        board, n = self.board, len(self.board)
        board[row][col] = player
        lines = board + [list(column) for column in zip(*board)]
        lines.append([board[i][i] for i in range(n)])
        lines.append([board[i][n - 1 - i] for i in range(n)])
        return player if [player] * n in lines else 0
