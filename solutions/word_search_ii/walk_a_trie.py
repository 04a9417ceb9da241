"""Backtracking with a trie

Searching for each word in turn repeats the same paths for words that begin alike. So
put the words in a trie, a tree of nested dictionaries with one node for each prefix. A
node maps each letter that can come next to its child, and has the key END if it spells
a whole word.

Try paths from every cell. Each step on the board is also a step down the trie: node is
always the one that the path spells. If the next letter is not a child, no word begins
that way, and the path is dropped. A cell is blanked while it is on the path, so that it
is not used twice, and restored afterwards. At an END, add the word to the set found and
go on, since a longer word may continue it.

Time O(n·L + c·3ᴸ), for n words of up to L letters and c cells: build the trie, then try
paths that have at most three ways on after their first step.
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
