"""Always fill the gap with the fewest options, and strike that digit nearby.

Forced cells then cost no guess, and a gap with no option ends a branch at
once. Each guess gets its own table of options, so nothing is undone.

Time O(9ⁿ), space O(n²).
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
