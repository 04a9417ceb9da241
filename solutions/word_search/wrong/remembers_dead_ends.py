"""Your answers match code that gives up on a cell because it once failed at the same letter.
Besides the cell and the place in the word, what did that failure depend on?
"""


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        failed: set[tuple[int, int, int]] = set()

        def search(r: int, c: int, i: int) -> bool:
            if i == len(word):
                return True
            if not (0 <= r < len(board) and 0 <= c < len(board[0])):
                return False
            if board[r][c] != word[i] or (r, c, i) in failed:
                return False
            board[r][c] = "#"
            steps = (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)
            found = any(search(a, b, i + 1) for a, b in steps)
            board[r][c] = word[i]
            if not found:
                failed.add((r, c, i))
            return found

        return any(search(r, c, 0) for r in range(len(board)) for c in range(len(board[0])))
