"""A total for each line

Reading a line only recounts marks that were seen as they were made. So keep a total for
each line, and no board. A mark of player 1 adds 1, and a mark of player 2 takes 1 away.
A line gets at most n marks, so its total reaches n or -n only if they are all one
player's. The centre of an odd board counts for both diagonals.

Time O(1), for each move: at most four totals change.
Space O(n), for a board of side n: there are 2n + 2 totals.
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
        if row + col == self.n - 1:
            self.rising += step
        totals = self.rows[row], self.cols[col], self.falling, self.rising
        return player if step * self.n in totals else 0
