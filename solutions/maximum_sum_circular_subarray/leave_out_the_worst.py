"""Kadane's for the maximum and minimum

A stretch that wraps leaves out one straight stretch, so the best of them leaves out the
one with the smallest sum. Kadane's algorithm finds both extremes in one pass: high and
low are the largest and smallest sums that end at this item, and each either extends or
starts afresh.

    4  [-7  1  -2]  6     total 2, worst -8: 2 - (-8) = 10

If every item is negative, the worst stretch is the whole list, and leaving it out
leaves nothing. The answer then is best, the largest item.

Time O(n), for n items: a pass and a sum.
Space O(1): four sums.
"""


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best = worst = nums[0]
        high = low = 0
        for num in nums:
            high = max(num, high + num)
            low = min(num, low + num)
            best, worst = max(best, high), min(worst, low)
        if best < 0:
            return best
        return max(best, sum(nums) - worst)
