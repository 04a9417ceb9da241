"""Your answers match code that keeps a cell marked after its path has been left.
Could another path from the same start need that cell?
"""


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        prefixes = {word[: end + 1] for word in words for end in range(len(word))}
        spelled: dict[str, bool] = {}

        def explore(r: int, c: int, text: str, used: set[tuple[int, int]]) -> None:
            if not (0 <= r < len(board) and 0 <= c < len(board[0])) or (r, c) in used:
                return
            text += board[r][c]
            if text in prefixes:
                spelled[text] = True
                used.add((r, c))
                for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    explore(a, b, text, used)

        for r in range(len(board)):
            for c in range(len(board[0])):
                explore(r, c, "", set())
        return [word for word in words if word in spelled]
