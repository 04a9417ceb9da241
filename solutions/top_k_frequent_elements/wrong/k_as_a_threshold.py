"""Your answers match code that returns the values that occur at least k times.
What is it that k counts?
"""

from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        return [value for value, count in Counter(nums).items() if count >= k]
