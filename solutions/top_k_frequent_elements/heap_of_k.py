"""Min-heap of size k

Count every value in one pass. Sorting the counts would rank them all, when you need
only the top k. So keep just the k most frequent so far, in best, as pairs of (count,
value).

It is a min-heap, because the entry that you must reach quickly is the weakest. Whenever
there are k + 1 entries, pop the rarest. There are k others at least as frequent, so it
cannot be needed. What remains at the end is the answer.

Time O(n log k), for n items: up to n pushes and pops, on a heap of about k entries.
Space O(n): for the counts, of up to n different values.
"""

from heapq import heappop, heappush


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts: dict[int, int] = {}
        for value in nums:
            counts[value] = counts.get(value, 0) + 1
        best: list[tuple[int, int]] = []
        for value, count in counts.items():
            heappush(best, (count, value))
            if len(best) > k:
                heappop(best)
        return [value for _, value in best]
