"""Your answers match code that rounds each group's sum down, and stops when it has k
groups. Where does the 1 of [2, 2, 1] go, when k is 2?
"""

from functools import cache


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        share = sum(nums) // k

        @cache
        def fill(used: int, total: int) -> bool:
            return total == share * k or any(
                fill(used | 1 << i, total + num)
                for i, num in enumerate(nums)
                if not used >> i & 1 and total % share + num <= share
            )

        return fill(0, 0)
