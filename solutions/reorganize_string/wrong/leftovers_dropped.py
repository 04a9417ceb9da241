"""Your answers match code that returns what it has written, even with letters left over.
Where are the remaining copies when the heap runs empty?
"""

from collections import Counter
from heapq import heapify, heappop, heappush


class Solution:
    def reorganizeString(self, s: str) -> str:
        heap = [(-count, letter) for letter, count in Counter(s).items()]
        heapify(heap)
        written = []
        held, held_left = "", 0
        while heap:
            negated, letter = heappop(heap)
            written.append(letter)
            if held_left:
                heappush(heap, (-held_left, held))
            held, held_left = letter, -negated - 1
        return "".join(written)
