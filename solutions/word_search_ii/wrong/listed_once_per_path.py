"""Your answers match code that lists a word once for each path that spells it.
What is different the second time that you reach the end of a word?
"""

from typing import Any


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root: dict[str, Any] = {}
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node["$"] = word
        found: list[str] = []

        def explore(r: int, c: int, node: dict[str, Any]) -> None:
            if not (0 <= r < len(board) and 0 <= c < len(board[0])) or board[r][c] not in node:
                return
            letter, board[r][c] = board[r][c], "#"
            if "$" in node[letter]:
                found.append(node[letter]["$"])
            for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                explore(a, b, node[letter])
            board[r][c] = letter

        for r in range(len(board)):
            for c in range(len(board[0])):
                explore(r, c, root)
        return found
