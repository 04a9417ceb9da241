"""Your answers match code that keeps one index in each list and only moves them forwards.
Can an item that you have passed still be part of a small pair?
"""


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        i = j = 0
        pairs = [[nums1[0], nums2[0]]]
        while len(pairs) < k and i + j < len(nums1) + len(nums2) - 2:
            if j + 1 == len(nums2) or (
                i + 1 < len(nums1) and nums1[i + 1] + nums2[j] < nums1[i] + nums2[j + 1]
            ):
                i += 1
            else:
                j += 1
            pairs.append([nums1[i], nums2[j]])
        return pairs
