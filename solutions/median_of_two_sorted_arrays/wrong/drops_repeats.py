"""Your answers match code that counts equal numbers only once.
Where is the middle of 1, 1, 1, 1, 7?
"""


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        merged = sorted(set(nums1 + nums2))
        count = len(merged)
        return (merged[(count - 1) // 2] + merged[count // 2]) / 2
