"""Two dots can be filled in only 676 ways, so look each way up in a set.

Time O(L) to add and O(26²·L) to search, space O(n·L), for words of L letters.
"""

from string import ascii_lowercase


class WordDictionary:
    def __init__(self) -> None:
        self.words: set[str] = set()

    def addWord(self, word: str) -> None:
        self.words.add(word)

    def search(self, word: str) -> bool:
        before, dot, after = word.partition(".")
        if not dot:
            return word in self.words
        fillings = (before + letter + after for letter in ascii_lowercase)
        return any(map(self.search, fillings))
