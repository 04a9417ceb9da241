"""Your answers match code that misses a word when a shorter word begins it.
Once a path spells "car", is there any reason to go on along it?
"""


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        whole = set(words)
        prefixes = {word[: end + 1] for word in words for end in range(len(word))}
        found: set[str] = set()

        def explore(r: int, c: int, text: str) -> None:
            if not (0 <= r < len(board) and 0 <= c < len(board[0])):
                return
            text += board[r][c]
            if text in whole:
                found.add(text)
            elif text in prefixes:
                board[r][c] = "#"
                for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                    explore(a, b, text)
                board[r][c] = text[-1]

        for r in range(len(board)):
            for c in range(len(board[0])):
                explore(r, c, "")
        return list(found)
