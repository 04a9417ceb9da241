"""Backtracking with a pruned trie

Put the words in a trie, nested dictionaries with one node for each prefix, where END
marks a whole word. Walk the board and the trie in step, blanking the cells on the path.
If the next letter is not a child of node, no word begins that way, so turn back. One
walk serves all the words.

That alone would keep retracing words that are found already. So delete a word's END
when you find it, and on the way back delete any node that is now empty. The trie then
holds only the words still sought, and none is listed twice.

    at first                 "card" is found      then "care"
    c - a - r - d - END      c - a - r            empty: every cell
            |                        |            is now turned
            e - END                  e - END      down at once

Time O(n·L + c·3ᴸ), for n words of up to L letters and c cells: build the trie, then try
paths with at most three ways on after their first step. Pruning helps only once words
are found.
Space O(n·L): the trie, beside a call stack L deep.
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
        found: list[str] = []

        def explore(r: int, c: int, parent: Trie, spelled: str) -> None:
            letter = board[r][c]
            if letter not in parent:
                return
            node, spelled = parent[letter], spelled + letter
            if END in node:
                found.append(spelled)
                del node[END]
            board[r][c] = ""
            for row, col in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if 0 <= row < height and 0 <= col < width:
                    explore(row, col, node, spelled)
            board[r][c] = letter
            if not node:
                del parent[letter]

        for row in range(height):
            for col in range(width):
                explore(row, col, root, "")
        return found
