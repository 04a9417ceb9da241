"""Merge as far as the middle

The next smallest number is always at the front of one of the lists. So walk both with
two indices, i and j, always taking the smaller front. Nothing needs sorting or storing:
stop at the middle, and remember just the last two numbers taken.

Time O(m + n), for lengths m and n: it steps over half of the numbers.
Space O(1): two indices and two numbers.
"""


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        total = len(nums1) + len(nums2)
        i = j = previous = current = 0
        for _ in range(total // 2 + 1):
            previous = current
            if j == len(nums2) or (i < len(nums1) and nums1[i] < nums2[j]):
                current = nums1[i]
                i += 1
            else:
                current = nums2[j]
                j += 1
        return current if total % 2 else (previous + current) / 2
