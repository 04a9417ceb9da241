"""Binary search in a sorted list

In dictionary order, all the words that begin with a prefix stand together, starting
just where the prefix itself would go. So there is only one word worth a look: the first
that is not less than the text asked about. A binary search finds it. If it equals the
text, the word is stored. If it begins with the text, the prefix is there. This is
compact, and suits words that rarely change, but an interviewer who asks for a trie
wants the tree.

Time O(L log n) to ask, for n words of up to L letters: there are log n comparisons. An
insert takes O(n) more, to shift the later words.
Space O(n·L): the words themselves.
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
