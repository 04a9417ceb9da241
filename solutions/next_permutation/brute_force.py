"""Look through every order

Python compares tuples as a dictionary orders words. So go through all the orders of
the items, and keep those that are larger than the present one. The smallest of these
is the next. If there are none, start again from the smallest order of all.

Time O(n · n!), for n items: each order is built and compared.
Space O(n): only the best orders so far are kept.
"""

from itertools import permutations


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        current = tuple(nums)
        first = min(order for order in permutations(nums))
        later = (order for order in permutations(nums) if order > current)
        nums[:] = min(later, default=first)
