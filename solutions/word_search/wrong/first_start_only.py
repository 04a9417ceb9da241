"""Your answers match code that tries only the first cell with the word's first letter.
If the search from there fails, is the matter settled?
"""


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        def search(r: int, c: int, i: int) -> bool:
            if i == len(word):
                return True
            if not (0 <= r < len(board) and 0 <= c < len(board[0])) or board[r][c] != word[i]:
                return False
            board[r][c] = "#"
            steps = (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)
            found = any(search(a, b, i + 1) for a, b in steps)
            board[r][c] = word[i]
            return found

        for r, row in enumerate(board):
            for c, letter in enumerate(row):
                if letter == word[0]:
                    return search(r, c, 0)
        return False
