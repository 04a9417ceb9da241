"""Gauss's sum formula

There is no need to record which numbers are present. If none were missing, they
would add up to 0 + 1 + ... + n. Write that sum forwards and backwards, and you get
n + 1 pairs that each make n, so it is n(n + 1)/2. The items are those same numbers
but for one, and order does not change a sum. So their total falls short by exactly
the missing number.

    0 + 1 + 2 + 3 + 4 + 5 = 15
    4 + 0 + 5 + 1 + 2     = 12     3 is missing

Time O(n), for n items: one pass adds them up.
Space O(1): it keeps two totals.
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        n = len(nums)
        return n * (n + 1) // 2 - sum(nums)
