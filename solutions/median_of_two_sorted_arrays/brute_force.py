"""Join and sort

Put all the numbers in one list, sort it, and take the mean of the two middle items. For
an odd count those are the same item, so one formula serves. It works out the place of
every number, though both lists were in order already and only the middle is wanted.

Time O((m + n) log(m + n)), for lengths m and n: one sort.
Space O(m + n): for the joined list.
"""


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        merged = sorted(nums1 + nums2)
        count = len(merged)
        return (merged[(count - 1) // 2] + merged[count // 2]) / 2
