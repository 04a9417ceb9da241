"""Your answers match code that checks only three of the nine boxes.
Do your loops ever reach the box at the top right?
"""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        def repeats(cells: list[str]) -> bool:
            digits = [cell for cell in cells if cell != "."]
            return len(set(digits)) < len(digits)

        for i in range(9):
            if repeats(board[i]) or repeats([row[i] for row in board]):
                return False
        for top in (0, 3, 6):
            for left in (top,):
                rows = board[top : top + 3]
                box = [cell for row in rows for cell in row[left : left + 3]]
                if repeats(box):
                    return False
        return True
