"""Bit masks

A set that can hold only nine different things needs only nine bits. Let bit d of an
integer say whether the digit d has been met. Then AND tests for a digit, and OR adds
it. The walk is the same as with sets.

    met 1 and 4     0000010010
    bit for 4       0000010000    AND is not 0: a clash

Time O(n²), for a side of n: constant work for each cell.
Space O(n): 3n integers.
"""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows, cols, boxes = [0] * 9, [0] * 9, [0] * 9
        for r in range(9):
            for c in range(9):
                if board[r][c] == ".":
                    continue
                bit, box = 1 << int(board[r][c]), r // 3 * 3 + c // 3
                if bit & (rows[r] | cols[c] | boxes[box]):
                    return False
                rows[r] |= bit
                cols[c] |= bit
                boxes[box] |= bit
        return True
