"""Hold the search against every word, letter by letter.

Time O(n·L) to search, space O(n·L), for words of L letters.
"""


class WordDictionary:
    def __init__(self) -> None:
        self.words: list[str] = []

    def addWord(self, word: str) -> None:
        self.words.append(word)

    def search(self, word: str) -> bool:
        return any(
            all(sought in (".", letter) for sought, letter in zip(word, added))
            for added in self.words
            if len(added) == len(word)
        )
