"""Your answers match code that runs off a list when all the items are equal.
How large can a count be?
"""

from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        buckets: list[list[int]] = [[] for _ in nums]
        for value, count in Counter(nums).items():
            buckets[count].append(value)
        return [value for bucket in reversed(buckets) for value in bucket][:k]
