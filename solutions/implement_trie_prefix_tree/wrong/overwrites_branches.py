"""Your answers match code that forgets earlier words with the same first letter.
When a link for a letter is already there, what does insert do to it?
"""

Node = dict[str, "Node"]


class Trie:
    def __init__(self) -> None:
        self.root: Node = {}

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word + "$":
            node[letter] = {}
            node = node[letter]

    def search(self, word: str) -> bool:
        return self.startsWith(word + "$")

    def startsWith(self, prefix: str) -> bool:
        node = self.root
        for letter in prefix:
            if letter not in node:
                return False
            node = node[letter]
        return True
