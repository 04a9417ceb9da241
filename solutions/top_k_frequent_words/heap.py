"""Count, heapify and pop k

As (-count, word), a better word is a smaller pair, by both rules at once. Turning the
list of pairs into a heap takes only linear time, and each pop then gives the next word
of the ranking. The words after the first k are never put in order.

Time O(n + k log n), for n words: counting and heapify are linear, and there are k pops.
Space O(n): a count and an entry for each different word.
"""

from collections import Counter
from heapq import heapify, heappop


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        heap = [(-count, word) for word, count in Counter(words).items()]
        heapify(heap)
        return [heappop(heap)[1] for _ in range(k)]
