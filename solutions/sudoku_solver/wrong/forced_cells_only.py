"""Your answers match code that fills only the cells where a single digit fits.
What can you do when every gap that is left has two or more options?
"""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        progress = True
        while progress:
            progress = False
            for r, c in [(r, c) for r in range(9) for c in range(9) if board[r][c] == "."]:
                box = [row[c - c % 3 + i] for row in board[r - r % 3 :][:3] for i in range(3)]
                options = set("123456789").difference(board[r], [row[c] for row in board], box)
                if len(options) == 1:
                    board[r][c] = options.pop()
                    progress = True
