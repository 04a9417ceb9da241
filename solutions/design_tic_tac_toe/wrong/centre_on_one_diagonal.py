"""Your answers match code that counts a cell for at most one diagonal. Which lines pass
through the centre of a 3 × 3 board?
"""


class TicTacToe:
    def __init__(self, n: int) -> None:
        self.n = n
        self.rows, self.cols = [0] * n, [0] * n
        self.falling = self.rising = 0

    def move(self, row: int, col: int, player: int) -> int:
        step = 1 if player == 1 else -1
        self.rows[row] += step
        self.cols[col] += step
        if row == col:
            self.falling += step
        elif row + col == self.n - 1:
            self.rising += step
        totals = self.rows[row], self.cols[col], self.falling, self.rising
        return player if step * self.n in totals else 0
