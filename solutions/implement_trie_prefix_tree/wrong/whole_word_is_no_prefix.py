"""Your answers match code that accepts a prefix only if a longer word continues it.
Does "ten" begin with "ten"?
"""


class Trie:
    def __init__(self) -> None:
        self.words: set[str] = set()
        self.prefixes: set[str] = set()

    def insert(self, word: str) -> None:
        self.words.add(word)
        self.prefixes.update(word[:length] for length in range(len(word)))

    def search(self, word: str) -> bool:
        return word in self.words

    def startsWith(self, prefix: str) -> bool:
        return prefix in self.prefixes
