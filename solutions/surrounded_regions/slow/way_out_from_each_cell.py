"""It searches a closed region again for each of its cells."""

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
