"""Rows, then columns, then boxes

Most pairs of cells have nothing to do with each other. Take the 27 groups that matter
one at a time, and ask each whether it has a repeat. A set drops repeats, so a group is
fine if its set of digits is as large as its list of digits. top and left are the first
row and column of a box.

Time O(n²), for a side of n: each cell is read three times.
Space O(n): one group at a time.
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
            for left in (0, 3, 6):
                rows = board[top : top + 3]
                box = [cell for row in rows for cell in row[left : left + 3]]
                if repeats(box):
                    return False
        return True
