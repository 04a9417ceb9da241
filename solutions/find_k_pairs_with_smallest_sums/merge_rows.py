"""Merge the rows with a heap

Each item of nums1, paired with all of nums2, gives a sorted row of sums. Merge those
rows without building them: a heap holds the front of each, and a pair that is taken is
replaced by the next in its row. Each pair has one way in, so no set is needed. Rows
after the first k are left out, since k pairs are at least as good as their best.

Time O(k log k), for k pairs: each costs a pop and a push on a heap of at most k.
Space O(k): one entry for each row in use.
"""

from heapq import heapify, heappop, heappush


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        heap = [(first + nums2[0], i, 0) for i, first in enumerate(nums1[:k])]
        heapify(heap)
        pairs = []
        for _ in range(k):
            _, i, j = heappop(heap)
            pairs.append([nums1[i], nums2[j]])
            if j + 1 < len(nums2):
                heappush(heap, (nums1[i] + nums2[j + 1], i, j + 1))
        return pairs
