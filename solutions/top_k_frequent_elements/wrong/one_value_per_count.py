"""Your answers match code that remembers only one value for each count.
What happens when two values occur equally often?
"""

from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        value_with = {count: value for value, count in Counter(nums).items()}
        return [value_with[count] for count in sorted(value_with, reverse=True)[:k]]
