"""Hash set, trying each letter

A set finds a whole word at once, but knows nothing of dots. So get rid of them: put
each of the 26 letters in place of the first dot, and search for each result in the same
way. A search with no dots left is one look-up. The statement allows two dots, so there
are at most 676 look-ups, however many words are stored. This leans on that bound: it
tries letters that no word has, and each further dot would multiply the work by 26.

Time O(26ᵈ·L) to search, for d dots and L letters: each filling is built and hashed.
Adding is O(L).
Space O(n·L), for n words: the set.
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
