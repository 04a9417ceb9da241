"""Compare every two cells

A board is invalid exactly when two cells hold the same digit and share a row, a column
or a box. So try every pair of filled cells. Dividing by 3 turns rows 0 to 2 into band
0, rows 3 to 5 into band 1, and so on. Two cells share a box if they are in the same
band of rows and the same band of columns.

Time O(n⁴), for a side of n: there are n² cells, and each meets all the others.
Space O(n²): the list of filled cells.
"""

from itertools import combinations, product


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        cells = product(range(9), repeat=2)
        filled = [(r, c) for r, c in cells if board[r][c] != "."]
        for (r1, c1), (r2, c2) in combinations(filled, 2):
            same_box = r1 // 3 == r2 // 3 and c1 // 3 == c2 // 3
            related = r1 == r2 or c1 == c2 or same_box
            if related and board[r1][c1] == board[r2][c2]:
                return False
        return True
