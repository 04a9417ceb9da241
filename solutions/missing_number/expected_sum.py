"""The items fall short of 0 + 1 + ... + n by exactly the missing number.

Time O(n), space O(1).
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        n = len(nums)
        return n * (n + 1) // 2 - sum(nums)
