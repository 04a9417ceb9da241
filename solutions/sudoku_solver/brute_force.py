"""Backtracking with a scan

Find the first empty cell, and try each digit that is not already in its row, its column
or its box. Write the digit and solve the rest. If that fails, erase it and try the
next. If no digit works, an earlier guess was wrong, so report failure. A board with no
empty cell is solved, and True then travels up without erasing anything.

Nothing is remembered between steps. Each call searches the board for its cell again,
and each digit is compared with 27 cells.

Time O(9ⁿ), for n empty cells: up to 9 digits for each, with a scan of fixed size for
every try.
Space O(n): one call for each empty cell.
"""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def fits(row: int, col: int, digit: str) -> bool:
            top, left = row // 3 * 3, col // 3 * 3
            for i in range(9):
                in_box = board[top + i // 3][left + i % 3]
                if digit in (board[row][i], board[i][col], in_box):
                    return False
            return True

        def fill() -> bool:
            for row in range(9):
                for col in range(9):
                    if board[row][col] != ".":
                        continue
                    for digit in "123456789":
                        if fits(row, col, digit):
                            board[row][col] = digit
                            if fill():
                                return True
                            board[row][col] = "."
                    return False
            return True

        fill()
