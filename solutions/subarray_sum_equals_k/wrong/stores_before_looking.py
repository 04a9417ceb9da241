"""Your answers match code that counts empty stretches when k is 0.
At the moment of the look-up, which totals are already in your table?
"""

from collections import Counter
from itertools import accumulate


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen, count = Counter({0: 1}), 0
        for total in accumulate(nums):
            seen[total] += 1
            count += seen[total - k]
        return count
