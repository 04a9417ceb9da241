"""Sorting puts equal values next to each other.

Time O(n log n), space O(n).
"""

from itertools import pairwise


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return any(left == right for left, right in pairwise(sorted(nums)))
