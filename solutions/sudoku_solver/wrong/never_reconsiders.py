"""Your answers match code that keeps the first digit that fits, and skips a cell where none does.
What does a cell with no option say about the digits that you wrote before it?
"""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        for r, c in [(r, c) for r in range(9) for c in range(9) if board[r][c] == "."]:
            box = [board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] for i in range(9)]
            taken = board[r] + [row[c] for row in board] + box
            for digit in "123456789":
                if digit not in taken:
                    board[r][c] = digit
                    break
