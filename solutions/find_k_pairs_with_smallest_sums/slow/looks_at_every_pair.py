"""It keeps only the best k, but still makes every pair."""

from heapq import nsmallest


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        return nsmallest(k, ([first, second] for first in nums1 for second in nums2), key=sum)
