"""In dictionary order, a prefix comes just before the words it begins.

So one binary search finds the only word that is worth a look.

Time O(L log n) to ask and O(n) more to insert, space O(n·L), for words of
L letters.
"""

from bisect import bisect_left, insort


class Trie:
    def __init__(self) -> None:
        self.words: list[str] = []

    def insert(self, word: str) -> None:
        insort(self.words, word)

    def search(self, word: str) -> bool:
        return self._first_from(word) == word

    def startsWith(self, prefix: str) -> bool:
        return self._first_from(prefix).startswith(prefix)

    def _first_from(self, text: str) -> str:
        index = bisect_left(self.words, text)
        return self.words[index] if index < len(self.words) else ""
