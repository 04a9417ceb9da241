"""Your answers match code that lets search find the mere start of a word.
After "tent" is stored, how would you know whether "ten" was too?
"""

Node = dict[str, "Node"]


class Trie:
    def __init__(self) -> None:
        self.root: Node = {}

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})

    def search(self, word: str) -> bool:
        node = self.root
        for letter in word:
            if letter not in node:
                return False
            node = node[letter]
        return True

    def startsWith(self, prefix: str) -> bool:
        return self.search(prefix)
