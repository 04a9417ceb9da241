"""File each value under its count: no count exceeds n, so none needs sorting.

Time O(n), space O(n).
"""

from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = Counter(nums)
        highest = max(counts.values())
        with_count: list[list[int]] = [[] for _ in range(highest + 1)]
        for value, count in counts.items():
            with_count[count].append(value)
        rarest_first = [value for bucket in with_count for value in bucket]
        return rarest_first[-k:]
