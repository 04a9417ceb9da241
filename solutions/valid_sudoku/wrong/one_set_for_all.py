"""Your answers match code that allows each digit only once on the whole board.
How many different sets do you really have?
"""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: list[set[str]] = [set()] * 9
        cols: list[set[str]] = [set()] * 9
        boxes: list[set[str]] = [set()] * 9
        for r in range(9):
            for c in range(9):
                digit = board[r][c]
                if digit == ".":
                    continue
                for seen in rows[r], cols[c], boxes[r // 3 * 3 + c // 3]:
                    if digit in seen:
                        return False
                    seen.add(digit)
        return True
