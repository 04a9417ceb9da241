"""Your answers match code that lets a failed search change what startsWith says later.
What happens to your tree when search looks up a letter that is not there?
"""

from collections import defaultdict


class Node:
    def __init__(self) -> None:
        self.children: defaultdict[str, Node] = defaultdict(Node)
        self.is_word = False


class Trie:
    def __init__(self) -> None:
        self.root = Node()

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        node = self.root
        for letter in word:
            node = node.children[letter]
        return node.is_word

    def startsWith(self, prefix: str) -> bool:
        node = self.root
        for letter in prefix:
            if letter not in node.children:
                return False
            node = node.children[letter]
        return True
