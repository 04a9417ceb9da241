"""Search from the rarer word

A merge reads every index of a common word, even against a word that appears once.
So take each index of the rarer word, and find its two neighbours in the other list
by binary search. A call is then costly only if both words are common. There can be
few such pairs, so remembering the answers keeps the total low.

Time O(a log b) a call, for words that appear a ≤ b times: a binary searches.
Space O(n + q), for n words and q calls: the indices and the answers.
"""

from bisect import bisect_left
from collections import defaultdict


class WordDistance:
    def __init__(self, wordsDict: list[str]) -> None:
        self.known: dict[frozenset[str], int] = {}
        self.indices = defaultdict(list)
        for index, word in enumerate(wordsDict):
            self.indices[word].append(index)

    def shortest(self, word1: str, word2: str) -> int:
        pair = frozenset((word1, word2))
        if pair not in self.known:
            lists = self.indices[word1], self.indices[word2]
            rare, common = sorted(lists, key=len)
            best = abs(rare[0] - common[0])
            for index in rare:
                after = bisect_left(common, index)
                if after < len(common):
                    best = min(best, common[after] - index)
                if after > 0:
                    best = min(best, index - common[after - 1])
            self.known[pair] = best
        return self.known[pair]
