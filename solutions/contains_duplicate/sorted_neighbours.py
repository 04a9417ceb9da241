"""Sorting

In the list as given, the copy of an item could be anywhere, so the brute force compares
every pair. In a sorted list, anything that lies between two equal values must equal
them too. So if there is a repeat at all, two neighbours are equal, and only the n - 1
pairs of neighbours need comparing.

Time O(n log n), for n items: the sort costs more than the scan after it.
Space O(n): sorted makes a copy of the list.
"""

from itertools import pairwise


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return any(left == right for left, right in pairwise(sorted(nums)))
