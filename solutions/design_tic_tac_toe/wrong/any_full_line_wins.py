"""Your answers match code that calls a win as soon as a line is full. Whose marks are in
it?
"""


class TicTacToe:
    def __init__(self, n: int) -> None:
        self.n = n
        self.rows, self.cols = [0] * n, [0] * n
        self.falling = self.rising = 0

    def move(self, row: int, col: int, player: int) -> int:
        step = 1
        self.rows[row] += step
        self.cols[col] += step
        if row == col:
            self.falling += step
        if row + col == self.n - 1:
            self.rising += step
        totals = self.rows[row], self.cols[col], self.falling, self.rising
        return player if step * self.n in totals else 0
