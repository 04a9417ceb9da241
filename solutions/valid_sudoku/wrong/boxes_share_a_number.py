"""Your answers match code that takes different boxes for the same one.
Which box number do you get for row 0, column 3, and which for row 3, column 0?
"""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: list[set[str]] = [set() for _ in range(9)]
        cols: list[set[str]] = [set() for _ in range(9)]
        boxes: list[set[str]] = [set() for _ in range(9)]
        for r in range(9):
            for c in range(9):
                digit = board[r][c]
                if digit == ".":
                    continue
                for seen in rows[r], cols[c], boxes[r // 3 + c // 3]:
                    if digit in seen:
                        return False
                    seen.add(digit)
        return True
