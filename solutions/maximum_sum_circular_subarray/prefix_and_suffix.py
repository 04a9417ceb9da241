"""Kadane's, plus best prefix and suffix

A stretch that does not wrap is found by Kadane's algorithm: at each item, extend the
best stretch that ends just before it, or start afresh.

One that wraps is a suffix of the list joined to a prefix that ends before the suffix
starts. So go along the places where the suffix could start, and carry the best prefix
so far.

Time O(n), for n items: two passes.
Space O(1): a few sums.
"""


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best, ending_here = nums[0], 0
        for num in nums:
            ending_here = max(num, ending_here + num)
            best = max(best, ending_here)
        total, prefix, best_prefix = sum(nums), 0, 0
        for num in nums:
            best = max(best, best_prefix + total - prefix)
            prefix += num
            best_prefix = max(best_prefix, prefix)
        return best
