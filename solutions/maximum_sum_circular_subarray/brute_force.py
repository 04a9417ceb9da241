"""Every start and every length

From each start, add one item after another for up to a whole lap, and keep the largest
sum seen. The remainder operator takes the index back round to the front. Each start
adds up nearly the same items as the one before it.

Time O(n²), for n items: n starts, with n lengths each.
Space O(1): two sums.
"""


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best = nums[0]
        for start in range(len(nums)):
            total = 0
            for index in range(start, start + len(nums)):
                total += nums[index % len(nums)]
                best = max(best, total)
        return best
