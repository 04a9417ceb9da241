"""Your answers match code that looks for two running totals that add up to k.
How do you get the sum of a stretch from the totals at its two ends?
"""

from collections import Counter
from itertools import accumulate


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen, count = Counter({0: 1}), 0
        for total in accumulate(nums):
            count += seen[k - total]
            seen[total] += 1
        return count
