"""Read every item, as for a list in no order at all.

Time O(n), space O(1).
"""


class Solution:
    def findMin(self, nums: list[int]) -> int:
        return min(nums)
