"""Your answers match code that lets a path enter a cell more than once.
When you take a step, what tells you where the path has already been?
"""


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        def search(r: int, c: int, i: int) -> bool:
            if i == len(word):
                return True
            if not (0 <= r < len(board) and 0 <= c < len(board[0])) or board[r][c] != word[i]:
                return False
            steps = (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)
            return any(search(a, b, i + 1) for a, b in steps)

        return any(search(r, c, 0) for r in range(len(board)) for c in range(len(board[0])))
