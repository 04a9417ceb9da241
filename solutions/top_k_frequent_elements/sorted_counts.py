"""Count and sort

Scanning the list once for each value reads the same items again and again. One pass
with a hash map counts all the values at once. Then sort the different values by their
counts, highest first, and take the first k. This ranks every value, which is more than
was asked: only the first k matter, and not even their order.

Time O(n log n), for n items: up to n different values are sorted.
Space O(n): for the counts and the sorted values.
"""

from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = Counter(nums)
        return sorted(counts, key=lambda value: -counts[value])[:k]
