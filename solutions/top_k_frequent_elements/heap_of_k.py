"""Count, then keep the k best in a heap that always gives up its rarest value.

Time O(n log k), space O(n).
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
