"""Count and sort

Count all the words in one pass. Then sort the different words by a key of two parts:
the count, negated so that high counts come first, and the word itself, which settles
ties. This orders every word, even if only a few are wanted.

Time O(n log n), for n words: they may all be different, and all are sorted.
Space O(n): a count for each different word.
"""

from collections import Counter


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        counts = Counter(words)
        return sorted(counts, key=lambda word: (-counts[word], word))[:k]
