"""Append and sort

Write nums2 over the spare room, so that nums1 has all the values, and sort it. It is
hard to get wrong, and Python's sort is quick on two sorted runs. But it leaves the
merging to the library, and the merging is what an interviewer wants to see.

Time O((m + n) log(m + n)), for m and n values: a general sort.
Space O(m + n): the sort's own working space.
"""


class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        nums1[m:] = nums2
        nums1.sort()
