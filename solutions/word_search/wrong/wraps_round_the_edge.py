"""Your answers match code that steps off the top or the left and lands on the far side.
What does Python make of the index -1?
"""


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        def search(r: int, c: int, i: int) -> bool:
            if i == len(word):
                return True
            try:
                if board[r][c] != word[i]:
                    return False
            except IndexError:
                return False
            board[r][c] = "#"
            steps = (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)
            found = any(search(a, b, i + 1) for a, b in steps)
            board[r][c] = word[i]
            return found

        return any(search(r, c, 0) for r in range(len(board)) for c in range(len(board[0])))
