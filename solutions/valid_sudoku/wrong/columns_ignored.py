"""Your answers match code that misses a digit repeated down a column.
When you mean to walk a column, which index is changing?
"""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        def repeats(cells: list[str]) -> bool:
            digits = [cell for cell in cells if cell != "."]
            return len(set(digits)) < len(digits)

        for i in range(9):
            if repeats(board[i]) or repeats([board[i][j] for j in range(9)]):
                return False
        for top in (0, 3, 6):
            for left in (0, 3, 6):
                rows = board[top : top + 3]
                box = [cell for row in rows for cell in row[left : left + 3]]
                if repeats(box):
                    return False
        return True
