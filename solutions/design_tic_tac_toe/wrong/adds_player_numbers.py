"""Your answers match code that adds up the players' numbers along each line. Can two
different mixes of marks have the same sum?
"""


class TicTacToe:
    def __init__(self, n: int) -> None:
        self.n = n
        self.rows, self.cols = [0] * n, [0] * n
        self.falling = self.rising = 0

    def move(self, row: int, col: int, player: int) -> int:
        step = player
        self.rows[row] += step
        self.cols[col] += step
        if row == col:
            self.falling += step
        if row + col == self.n - 1:
            self.rising += step
        totals = self.rows[row], self.cols[col], self.falling, self.rising
        return player if step * self.n in totals else 0
