"""Your answers match code that merges into a new list, and calls that nums1.
What does the caller's nums1 hold afterwards?
"""


class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        nums1 = sorted(nums1[:m] + nums2)
