"""Look for a way out from each cell

From each "O", search its region for a step off the board. If there is none, the cell is
captured. The cells are turned only at the end, so that no search sees a changed board.
All the cells of a region get the same answer, but each finds it afresh.

Time O(n²), for n cells: each search may cover the board.
Space O(n): the cells of one search, and those to turn.
"""

from itertools import product


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])

        def is_trapped(r: int, c: int) -> bool:
            seen, stack = {(r, c)}, [(r, c)]
            while stack:
                r, c = stack.pop()
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= row < rows and 0 <= col < cols):
                        return False
                    if board[row][col] == "O" and (row, col) not in seen:
                        seen.add((row, col))
                        stack.append((row, col))
            return True

        cells = product(range(rows), range(cols))
        circles = [(r, c) for r, c in cells if board[r][c] == "O"]
        for r, c in [cell for cell in circles if is_trapped(*cell)]:
            board[r][c] = "X"
