"""Most constrained cell first

Guess a digit for an empty cell, solve the rest, and try the next digit if that fails.
In reading order, this may guess among five digits while another cell has only one, and
may find a mistake many cells later. So always fill the empty cell with the fewest
options. A forced cell then costs no guess, and a cell with no option ends the branch at
once.

The table options maps each empty cell to the digits that it may still hold. Writing a
digit strikes it from the cells in the same row, column and box, which is called forward
checking. Each guess gets a new table, so nothing is undone, and a failed guess on the
board is simply overwritten. When the table is empty, the board is solved.

    three cells of a row    A      B     C
    options                 247    47    4     C has the fewest: write 4
                            27     7           B is now forced: write 7
                            2                  and so is A

Time O(9ⁿ), for n empty cells: the bound of any such search, though real puzzles need
very few guesses.
Space O(n²): each of n calls on the stack holds its own table.
"""

Cell = tuple[int, int]
Options = dict[Cell, str]


def after_writing(options: Options, cell: Cell, digit: str) -> Options:
    """What the other gaps may still hold."""
    row, col = cell
    left = {}
    for (r, c), digits in options.items():
        if r == row or c == col or (r // 3, c // 3) == (row // 3, col // 3):
            digits = digits.replace(digit, "")
        left[r, c] = digits
    del left[cell]
    return left


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def fill(options: Options) -> bool:
            if not options:
                return True
            row, col = min(options, key=lambda cell: len(options[cell]))
            for digit in options[row, col]:
                board[row][col] = digit
                if fill(after_writing(options, (row, col), digit)):
                    return True
            return False

        options = {(r, c): "123456789" for r in range(9) for c in range(9)}
        for r, c in list(options):
            if board[r][c] != ".":
                options = after_writing(options, (r, c), board[r][c])
        fill(options)
