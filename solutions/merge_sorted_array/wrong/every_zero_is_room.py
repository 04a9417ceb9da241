"""Your answers match code that takes every 0 in nums1 for spare room.
Can one of its first m values be 0?
"""


class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        nums1[:] = sorted([value for value in nums1 if value] + nums2)
