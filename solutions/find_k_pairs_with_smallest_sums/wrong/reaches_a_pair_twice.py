"""Your answers match code that offers both neighbours of each pair that it takes.
In how many ways can the same two indices be reached?
"""

from heapq import heappop, heappush


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        heap = [(nums1[0] + nums2[0], 0, 0)]
        pairs = []
        for _ in range(k):
            _, row, column = heappop(heap)
            pairs.append([nums1[row], nums2[column]])
            for i, j in ((row + 1, column), (row, column + 1)):
                if i < len(nums1) and j < len(nums2):
                    heappush(heap, (nums1[i] + nums2[j], i, j))
        return pairs
