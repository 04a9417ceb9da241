"""Your answers match code that misses the stretches that begin at index 0.
Which earlier total would such a stretch need to find?
"""

from collections import Counter
from itertools import accumulate


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen: Counter[int] = Counter()
        count = 0
        for total in accumulate(nums):
            count += seen[total - k]
            seen[total] += 1
        return count
