"""Your answers match code that puts tied words in reverse alphabetical order.
If you reverse an order by count and word, what happens to each part?
"""

from collections import Counter


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        counts = Counter(words)
        return sorted(counts, key=lambda word: (counts[word], word), reverse=True)[:k]
