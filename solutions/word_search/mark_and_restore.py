"""Grow a path letter by letter, blanking each cell while the path holds it.

Time O(c · 3ⁿ), space O(n), for a board of c cells.
"""


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        height, width = len(board), len(board[0])

        def spells(row: int, col: int, index: int) -> bool:
            if not (0 <= row < height and 0 <= col < width):
                return False
            if board[row][col] != word[index]:
                return False
            if index == len(word) - 1:
                return True
            board[row][col] = ""
            found = (
                spells(row, col + 1, index + 1)
                or spells(row + 1, col, index + 1)
                or spells(row, col - 1, index + 1)
                or spells(row - 1, col, index + 1)
            )
            board[row][col] = word[index]
            return found

        cells = ((row, col) for row in range(height) for col in range(width))
        return any(spells(row, col, 0) for row, col in cells)
