"""Your answers match code that drops the half from a median between two whole numbers.
What is the mean of 5 and 8, and what does your division make of it?
"""


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        merged = sorted(nums1 + nums2)
        count = len(merged)
        return (merged[(count - 1) // 2] + merged[count // 2]) // 2
