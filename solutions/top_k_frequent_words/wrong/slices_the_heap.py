"""Your answers match code that takes the first k entries of a heap's list.
How much of that list is in order?
"""

from collections import Counter
from heapq import heapify


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        heap = [(-count, word) for word, count in Counter(words).items()]
        heapify(heap)
        return [word for _, word in heap[:k]]
