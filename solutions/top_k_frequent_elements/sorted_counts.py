"""Count, then sort the different values by their counts.

Time O(n log n), space O(n).
"""

from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = Counter(nums)
        return sorted(counts, key=lambda value: -counts[value])[:k]
