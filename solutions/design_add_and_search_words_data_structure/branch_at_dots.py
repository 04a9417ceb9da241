"""Trie with depth-first search

Store the words in a trie: a tree with one node for each prefix, where children maps a
letter to the next node and is_word marks the end of a word. Words that begin alike are
then matched together, and not one by one.

matches(node, index) says whether the search from index onwards can be spelled down from
node. A letter leaves at most one child to follow. A dot tries every child, and one
success is enough. When the search is used up, a word must end at that very node.

    root - f - a - r - m*     "f.rm": the dot tries a and e
           |
           e - r - n*         * is_word

Time O(26ᵈ·L) to search, for d dots and L letters: each dot splits the walk at most 26
ways. Adding is O(L).
Space O(n·L), for n words: at most a node for each letter, and a call stack L deep.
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
