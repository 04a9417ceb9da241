"""Your answers match code that writes a letter of which it was given no copies.
Which letters belong in the heap at the start?
"""

from heapq import heapify, heappop, heappush, heapreplace


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        heap = [(-n, letter) for n, letter in zip((a, b, c), "abc")]
        heapify(heap)
        written: list[str] = []
        while heap:
            negated, letter = heappop(heap)
            if written[-2:] == [letter, letter]:
                if not heap:
                    break
                negated, letter = heapreplace(heap, (negated, letter))
            written.append(letter)
            if negated < -1:
                heappush(heap, (negated + 1, letter))
        return "".join(written)
