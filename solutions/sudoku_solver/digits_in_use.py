"""Backtracking with sets

List the empty cells in gaps, and guess them in turn. A set for each row, column and box
holds the digits in it, so testing a guess takes three look-ups instead of a scan. The
box of (r, c) is number r // 3 * 3 + c // 3.

fill(index) says whether the gaps from index on can be filled, which is true when none
is left. It writes a digit that fits, adds it to the three sets and recurses. On failure
it backtracks: it takes the digit out and tries the next, so it leaves everything as it
was. On success it returns at once, which leaves the answer on the board.

    box numbers    c = 0-2   3-5   6-8
    r = 0-2              0     1     2
    r = 3-5              3     4     5
    r = 6-8              6     7     8

Time O(9ⁿ), for n empty cells: up to 9 digits for each, though clashes cut off nearly
all branches.
Space O(n): gaps and the call stack, as the 27 sets have a fixed greatest size.
"""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows = [set(row) for row in board]
        cols = [set(col) for col in zip(*board)]
        boxes: list[set[str]] = [set() for _ in range(9)]
        gaps: list[tuple[int, int]] = []
        for r in range(9):
            for c in range(9):
                boxes[r // 3 * 3 + c // 3].add(board[r][c])
                if board[r][c] == ".":
                    gaps.append((r, c))

        def fill(index: int) -> bool:
            if index == len(gaps):
                return True
            r, c = gaps[index]
            row, col, box = rows[r], cols[c], boxes[r // 3 * 3 + c // 3]
            for digit in "123456789":
                if digit in row or digit in col or digit in box:
                    continue
                board[r][c] = digit
                for used in row, col, box:
                    used.add(digit)
                if fill(index + 1):
                    return True
                for used in row, col, box:
                    used.remove(digit)
            board[r][c] = "."
            return False

        fill(0)
