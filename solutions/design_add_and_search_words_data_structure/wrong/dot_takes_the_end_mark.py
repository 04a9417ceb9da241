"""Your answers match code that follows a word's end mark as if it were a letter.
What do you find among a node's keys when you try them all for a dot?
"""

from typing import Any


class WordDictionary:
    def __init__(self) -> None:
        self.root: dict[str, Any] = {}

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = True

    def search(self, word: str) -> bool:
        def matches(node: Any, i: int) -> bool:
            if i == len(word):
                return "$" in node
            if word[i] == ".":
                return any(matches(node[key], i + 1) for key in node)
            return word[i] in node and matches(node[word[i]], i + 1)

        return matches(self.root, 0)
