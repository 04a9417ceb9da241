"""Your answers match code that loses a word when a longer one begins with it.
Must the last letter of a word be a dead end?
"""

Node = dict[str, "Node"]


class Trie:
    def __init__(self) -> None:
        self.root: Node = {}

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})

    def find(self, text: str) -> Node | None:
        node = self.root
        for letter in text:
            if letter not in node:
                return None
            node = node[letter]
        return node

    def search(self, word: str) -> bool:
        return self.find(word) == {}

    def startsWith(self, prefix: str) -> bool:
        return self.find(prefix) is not None
