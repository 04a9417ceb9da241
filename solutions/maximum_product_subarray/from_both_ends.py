"""Prefix and suffix products

Zeros cut the list into stretches. Within one, another whole number never brings a
product closer to 0, so only the sign can go wrong. With an even number of negatives,
take the whole stretch. With an odd number, give up the part through the first
negative, or the part from the last. Either way the best run touches an end of its
stretch, and no other start need be tried. forward and backward are the running
products from the two ends, and each starts again at 1 after a zero.

    nums        2   -1    3   4
    forward     2   -2   -6 -24
    backward  -24  -12   12   4

Time O(n), for n items: one pass, from both ends at once.
Space O(1): it keeps three numbers.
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
