"""Hash sets in one pass

There is no need to walk the board three times. Each cell is in one row, one column and
one box, so keep a set of the digits met so far in each. Of two cells that clash, the
later one finds its digit already in a set.

The box of row r and column c is numbered r // 3 * 3 + c // 3:

    columns     0-2  3-5  6-8
    rows 0-2     0    1    2
    rows 3-5     3    4    5
    rows 6-8     6    7    8

Time O(n²), for a side of n: three look-ups for each cell.
Space O(n²): 3n sets of up to n digits.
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
                for seen in rows[r], cols[c], boxes[r // 3 * 3 + c // 3]:
                    if digit in seen:
                        return False
                    seen.add(digit)
        return True
