"""Scan a list of the words

Keep every inserted word in a list. To answer a question, compare it with each word in
turn: for equality in search, and with the word's start in startsWith. That is the
statement word for word, so it is right. But a word that fails says nothing about the
others, even those that begin with the same letters, so every answer of no reads the
whole list.

Time O(n·L) to ask, for n words of up to L letters: each may be compared. An insert is
O(1).
Space O(n·L): every word is kept, even a repeat.
"""


class Trie:
    def __init__(self) -> None:
        self.words: list[str] = []

    def insert(self, word: str) -> None:
        self.words.append(word)

    def search(self, word: str) -> bool:
        return word in self.words

    def startsWith(self, prefix: str) -> bool:
        return any(word.startswith(prefix) for word in self.words)
