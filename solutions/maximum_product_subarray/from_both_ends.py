"""Sweep both ways: some best run touches a zero or an end of the list.

Between zeros, it is the whole stretch, or else what is left after cutting
off the first negative or the last.

Time O(n), space O(1).
"""


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        forward = backward = 1
        for left, right in zip(nums, reversed(nums)):
            forward = (forward or 1) * left
            backward = (backward or 1) * right
            best = max(best, forward, backward)
        return best
