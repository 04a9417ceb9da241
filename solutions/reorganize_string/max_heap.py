"""Greedy with a max-heap

Only a letter with too many copies can get stuck, so always write the commonest one
allowed. That spends the other letters as separators and never wastes them, so no choice
needs undoing. Counts are negated to put the largest on top. The letter just written is
held out of the heap for one turn. If copies of it remain when the heap is empty,
nothing can separate them.

    heap         written   held
    e3 i1 r1     e         e2
    i1 r1        ei
    e2 r1        eie       e1
    r1           eier
    e1           eiere

Time O(n), for n letters: each takes one turn, on a heap of at most 26 entries.
Space O(n): for the result.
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
        return "" if held_left else "".join(written)
