"""Your answers match code that uses up each item of nums1 before it moves to the next.
Must a pair with a smaller first number have a smaller sum?
"""

from itertools import islice, product


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        return [list(pair) for pair in islice(product(nums1, nums2), k)]
