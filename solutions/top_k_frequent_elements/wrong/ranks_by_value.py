"""Your answers match code that picks the k largest values, however rare they are.
What gets compared when you rank two entries?
"""

from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        ranked = sorted(Counter(nums).items(), reverse=True)
        return [value for value, _ in ranked[:k]]
