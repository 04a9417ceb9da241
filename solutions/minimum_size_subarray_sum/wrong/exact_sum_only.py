"""Your answers match code that counts a stretch only if it adds up to target exactly. Is
more than target good enough?
"""

from bisect import bisect_left
from itertools import accumulate


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        sums = [0, *accumulate(nums)]
        shortest = len(nums) + 1
        for start in range(len(nums)):
            end = bisect_left(sums, sums[start] + target)
            if end < len(sums) and sums[end] - sums[start] == target:
                shortest = min(shortest, end - start)
        return shortest if shortest <= len(nums) else 0
