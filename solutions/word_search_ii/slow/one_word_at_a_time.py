"""It searches the whole board for each word, so words that begin alike repeat the same walks."""


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        height, width = len(board), len(board[0])

        def spells(r: int, c: int, rest: str) -> bool:
            if not rest:
                return True
            if not (0 <= r < height and 0 <= c < width) or board[r][c] != rest[0]:
                return False
            board[r][c] = "#"
            steps = (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)
            found = any(spells(row, col, rest[1:]) for row, col in steps)
            board[r][c] = rest[0]
            return found

        cells = [(r, c) for r in range(height) for c in range(width)]
        return [word for word in words if any(spells(r, c, word) for r, c in cells)]
