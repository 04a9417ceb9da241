"""Your answers match code that is content to match the start of a longer word.
When the search runs out of characters, what else has to be true?
"""

Node = dict[str, "Node"]


class WordDictionary:
    def __init__(self) -> None:
        self.root: Node = {}

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})

    def search(self, word: str) -> bool:
        nodes = [self.root]
        for sought in word:
            nodes = [node[letter] for node in nodes for letter in node if sought in (".", letter)]
        return bool(nodes)
