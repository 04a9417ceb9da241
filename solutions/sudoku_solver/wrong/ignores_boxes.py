"""Your answers match code that keeps the rule for rows and columns, but not for boxes.
Which nine cells do you look at for the box of row 4, column 7, and can that test ever fail?
"""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        gaps = [(r, c) for r in range(9) for c in range(9) if board[r][c] == "."]

        def fill(index: int) -> bool:
            if index == len(gaps):
                return True
            r, c = gaps[index]
            taken = board[r] + [row[c] for row in board]
            for digit in "123456789":
                if digit not in taken:
                    board[r][c] = digit
                    if fill(index + 1):
                        return True
            board[r][c] = "."
            return False

        fill(0)
