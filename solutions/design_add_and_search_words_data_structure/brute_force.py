"""Compare with every word

Keep the words in a list. A word matches a search if the two are equally long, and each
character of the search is either a dot or the word's letter in that place. Test the
words one by one until one matches. Words that begin alike fail for the same reason, but
each is tested anyway, so a search that fails reads the whole list.

Time O(n·L) to search, for n words of up to L letters: each may be compared. Adding is
O(1).
Space O(n·L): every word is kept.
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
