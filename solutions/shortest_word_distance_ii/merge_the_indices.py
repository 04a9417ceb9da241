"""Merge two lists of indices

List each word's indices once, so that a call reads only those of its two words.
They are collected in rising order, and can be walked as in a merge. The smaller of
the two current indices is only farther from everything later in the other list, so
it has met its best partner and can be dropped.

Time O(a + b) a call, for words that appear a and b times: each step drops an index.
Space O(n), for n words: each index is in one list.
"""

from collections import defaultdict


class WordDistance:
    def __init__(self, wordsDict: list[str]) -> None:
        self.indices = defaultdict(list)
        for index, word in enumerate(wordsDict):
            self.indices[word].append(index)

    def shortest(self, word1: str, word2: str) -> int:
        first, second = self.indices[word1], self.indices[word2]
        best = abs(first[0] - second[0])
        i = j = 0
        while i < len(first) and j < len(second):
            best = min(best, abs(first[i] - second[j]))
            if first[i] < second[j]:
                i += 1
            else:
                j += 1
        return best
