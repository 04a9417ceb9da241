"""Every plan of yes and no that has no two neighbours round the ring.

Time O(n · 2ⁿ), space O(n).
"""

from itertools import compress, product


class Solution:
    def rob(self, nums: list[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        return max(
            sum(compress(nums, plan))
            for plan in product((False, True), repeat=len(nums))
            if not any(plan[i - 1] and plan[i] for i in range(len(nums)))
        )
