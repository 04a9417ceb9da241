"""Walk down a tree of letters. At a dot, try every child.

Time O(L) to add and O(26²·L) to search, space O(n·L), for words of L letters.
"""


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.is_word = False


class WordDictionary:
    def __init__(self) -> None:
        self.root = Node()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        def matches(node: Node, index: int) -> bool:
            if index == len(word):
                return node.is_word
            if word[index] == ".":
                children = node.children.values()
                return any(matches(child, index + 1) for child in children)
            child = node.children.get(word[index])
            return child is not None and matches(child, index + 1)

        return matches(self.root, 0)
