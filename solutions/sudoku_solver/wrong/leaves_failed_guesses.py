"""Your answers match code that leaves a failed guess on the board.
When you go back to an earlier cell, what do the later cells look like?
"""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def fill(cell: int) -> bool:
            if cell == 81:
                return True
            r, c = divmod(cell, 9)
            if board[r][c] != ".":
                return fill(cell + 1)
            for digit in "123456789":
                box = [board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] for i in range(9)]
                if digit not in board[r] + [row[c] for row in board] + box:
                    board[r][c] = digit
                    if fill(cell + 1):
                        return True
            return False

        fill(0)
