"""Your answers match code that lets one word use a cell twice.
On the board "no", what stops you from spelling "non"?
"""


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]

        def is_on_board(word: str) -> bool:
            ends = {(r, c) for r, c in cells if board[r][c] == word[0]}
            for letter in word[1:]:
                ends = {
                    (r, c)
                    for r, c in cells
                    if board[r][c] == letter
                    and ends & {(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)}
                }
            return bool(ends)

        return [word for word in words if is_on_board(word)]
