"""One node for each prefix, with a flag on those that are whole words.

Time O(L) a call, space O(n·L), for words of L letters.
"""


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.is_word = False


class Trie:
    def __init__(self) -> None:
        self.root = Node()

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        node = self._node_of(word)
        return node is not None and node.is_word

    def startsWith(self, prefix: str) -> bool:
        return self._node_of(prefix) is not None

    def _node_of(self, prefix: str) -> Node | None:
        node = self.root
        for letter in prefix:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node
