"""Sort every pair

Pair each item of nums1 with each item of nums2, sort the pairs by their sums, and keep
the first k. This makes no use of the lists being sorted, and nearly all the pairs are
made only to be thrown away.

Time O(m · n · log(m · n)), for lists of m and n items: all the pairs are sorted.
Space O(m · n): all the pairs are stored.
"""


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        pairs = [[first, second] for first in nums1 for second in nums2]
        return sorted(pairs, key=sum)[:k]
