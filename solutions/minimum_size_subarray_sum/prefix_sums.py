"""Prefix sums and binary search

Let sums[i] be the total of the first i items, so that the stretch from start up to just
before end adds up to sums[end] - sums[start]. The items are positive, so sums rises.
For each start, binary search can then find the first end with enough, and nothing is
added up twice.

    nums       6  1  3   8   1       target 10
    sums    0  6  7  10  18  19      from 7, the first to reach 17 is 18

Time O(n log n), for n items: a binary search for each start.
Space O(n): the prefix sums.
"""

from bisect import bisect_left
from itertools import accumulate


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        sums = [0, *accumulate(nums)]
        shortest = len(nums) + 1
        for start in range(len(nums)):
            end = bisect_left(sums, sums[start] + target)
            if end < len(sums):
                shortest = min(shortest, end - start)
        return shortest if shortest <= len(nums) else 0
