"""Greedy with a max-heap

Write the letter with the most copies left, as it is the one at risk of being left over.
If the string already ends in two of it, write one copy of the runner-up to break the
run. Separators are then spent only when needed, so the commonest letter gets as many
pairs as it can. A heap of negated counts finds both letters, and would stay quick with
a large alphabet. heapreplace takes the runner-up out and puts the leader back.

    left        written
    b6 c1       bb         b may not come again
    b4 c1       bbc
    b4          bbcbb      no runner-up: stop

Time O(n), for n = a + b + c: each step works on a heap of at most three entries.
Space O(n): for the result.
"""

from heapq import heapify, heappop, heappush, heapreplace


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
                negated, letter = heapreplace(heap, (negated, letter))
            written.append(letter)
            if negated < -1:
                heappush(heap, (negated + 1, letter))
        return "".join(written)
