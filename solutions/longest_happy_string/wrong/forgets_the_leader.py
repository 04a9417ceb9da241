"""Your answers match code that loses a letter for good once it has to be skipped.
Where does the commonest letter go while another breaks its run?
"""

from heapq import heapify, heappop, heappush


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        heap = [(-n, letter) for n, letter in zip((a, b, c), "abc") if n]
        heapify(heap)
        written: list[str] = []
        while heap:
            negated, letter = heappop(heap)
            if written[-2:] == [letter, letter]:
                if not heap:
                    break
                negated, letter = heappop(heap)
            written.append(letter)
            if negated < -1:
                heappush(heap, (negated + 1, letter))
        return "".join(written)
