"""Cyclic replacements

No copy is needed if you pick up the item that you are about to overwrite, and place
that one next. Hopping k places at a time comes back to the start in the end, but may
miss some items. The indices fall into gcd(n, k) such cycles, where gcd is the greatest
common divisor, and they start at 0, 1, 2 and so on.

    n = 6, k = 2     0 -> 2 -> 4 -> 0
                     1 -> 3 -> 5 -> 1

Time O(n), for n items: each is moved once.
Space O(1): the item being carried.
"""

from math import gcd


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        n = len(nums)
        cycles = gcd(n, k)
        for start in range(cycles):
            at, carried = start, nums[start]
            for _ in range(n // cycles):
                at = (at + k) % n
                nums[at], carried = carried, nums[at]
