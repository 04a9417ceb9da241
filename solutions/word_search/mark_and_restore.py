"""Depth-first search with backtracking

Extend a path only while it spells the start of word, so that one wrong letter ends it.
spells(row, col, index) says whether the letters from index on can be spelt starting at
that cell. The cell must match, and then one of its four neighbours must spell the rest.
Try that from every cell.

While a cell is on the path it is blanked, so it matches no letter and cannot be used
twice. Its letter is put back on the way out, because a cell that failed on this path
may be just right on another.

Time O(c · 3ⁿ), for c cells and a word of n letters: any cell can start, and after the
first step there are up to 3 ways on.
Space O(n): one call for each letter, as the marks are kept on the board.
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
