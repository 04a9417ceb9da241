"""Guess gap by gap, with a set of the digits in each row, column and box.

Time O(9ⁿ), space O(n).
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
