"""Your answers match code that tries only one letter for a dot.
When the first child leads to no match, does the second get its turn?
"""


class WordDictionary:
    def __init__(self) -> None:
        self.children: dict[str, WordDictionary] = {}
        self.is_word = False

    def addWord(self, word: str) -> None:
        node = self
        for letter in word:
            node = node.children.setdefault(letter, WordDictionary())
        node.is_word = True

    def search(self, word: str) -> bool:
        if not word:
            return self.is_word
        for letter, child in self.children.items():
            if word[0] in (".", letter):
                return child.search(word[1:])
        return False
