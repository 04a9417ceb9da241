"""Your answers match code that takes pairs with the same two numbers for one pair.
What makes two pairs different, their numbers or their indices?
"""


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        pairs = sorted({(first, second) for first in nums1[:k] for second in nums2[:k]})
        return [list(pair) for pair in sorted(pairs, key=sum)[:k]]
