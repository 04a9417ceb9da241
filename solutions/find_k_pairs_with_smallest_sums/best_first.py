"""Spread out from the corner

Picture the sums as a table, which never falls along a row or down a column. A cell
need not be looked at until the one above it or to its left has been taken. So start a
heap with the corner, and each time you take the smallest, offer its two neighbours. A
cell can be reached from two sides, so a set of indices stops it being offered twice.

Time O(k log k), for k pairs: each costs one pop and at most two pushes.
Space O(k): the heap and the set.
"""

from heapq import heappop, heappush


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        heap = [(nums1[0] + nums2[0], 0, 0)]
        seen = {(0, 0)}
        pairs = []
        for _ in range(k):
            _, row, column = heappop(heap)
            pairs.append([nums1[row], nums2[column]])
            for i, j in ((row + 1, column), (row, column + 1)):
                if i < len(nums1) and j < len(nums2) and (i, j) not in seen:
                    seen.add((i, j))
                    heappush(heap, (nums1[i] + nums2[j], i, j))
        return pairs
