"""Prefix sums

Call the sum of the first few items a prefix sum. The sum of a subarray is the
prefix sum at its end, less the prefix sum just before its start. For a given end
the first of those is fixed, so the best start is where the prefix sum was lowest.
There is no need to search for it: lowest always holds the smallest prefix sum
before the current item, starting with 0 for the empty prefix.

Time O(n), for n items: one pass, with constant work for each.
Space O(1): accumulate gives the prefix sums one at a time.
"""

from itertools import accumulate


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, lowest = nums[0], 0
        for total in accumulate(nums):
            best = max(best, total - lowest)
            lowest = min(lowest, total)
        return best
