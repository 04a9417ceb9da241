"""Walk the board and a tree of the words in step, seeking all words at once.

Time O(n·L + c · 3ᴸ), space O(n·L), for c cells and words of L letters.
"""

Trie = dict[str, "Trie"]
END = "$"


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root: Trie = {}
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node[END] = {}
        height, width = len(board), len(board[0])
        found: set[str] = set()

        def explore(r: int, c: int, parent: Trie, spelled: str) -> None:
            letter = board[r][c]
            if letter not in parent:
                return
            node, spelled = parent[letter], spelled + letter
            if END in node:
                found.add(spelled)
            board[r][c] = ""
            for row, col in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if 0 <= row < height and 0 <= col < width:
                    explore(row, col, node, spelled)
            board[r][c] = letter

        for row in range(height):
            for col in range(width):
                explore(row, col, root, "")
        return sorted(found)
