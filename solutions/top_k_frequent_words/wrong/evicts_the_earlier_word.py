"""Your answers match code that keeps k words, and on a tie drops the earlier in the alphabet.
Which of two tied words deserves the last place?
"""

from collections import Counter
from heapq import heappop, heappush


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        counts = Counter(words)
        heap: list[tuple[int, str]] = []
        for word, count in counts.items():
            heappush(heap, (count, word))
            if len(heap) > k:
                heappop(heap)
        return sorted((word for _, word in heap), key=lambda word: (-counts[word], word))
