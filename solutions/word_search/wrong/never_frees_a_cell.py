"""Your answers match code that keeps the cells of a failed path out of later paths.
Which cells still count as used after a branch has come to nothing?
"""


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        def search(r: int, c: int, i: int, used: set[tuple[int, int]]) -> bool:
            if i == len(word):
                return True
            if not (0 <= r < len(board) and 0 <= c < len(board[0])):
                return False
            if (r, c) in used or board[r][c] != word[i]:
                return False
            used.add((r, c))
            steps = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
            return any(search(a, b, i + 1, used) for a, b in steps)

        return any(search(r, c, 0, set()) for r in range(len(board)) for c in range(len(board[0])))
