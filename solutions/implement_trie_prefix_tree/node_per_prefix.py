"""Trie

Give each distinct prefix one node. The root is the empty prefix, and children maps a
letter to the node of the prefix that is one letter longer. Words that begin alike share
nodes, so one missing link rules them all out, where a list would test each.

Insert walks down, and makes the nodes that are missing. So a prefix is there exactly
when its walk arrives. A whole word needs more, because storing "tent" also makes a node
for "te": the flag is_word marks where words end.

    root - t - e - a*            * is_word
               |
               n* - t*           holds tea, ten and tent

Time O(L) a call, for a string of L letters: one step for each, however many words are
stored.
Space O(n·L), for n words: at most one node for each letter inserted.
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
