"""Generate and test

Put any item in any place, as n nested loops would, and keep the rows in which no item
comes twice. The items are all different, so a row is good exactly when its set has n
members. Most of the work is wasted: a row that repeats an item in its first two places
is still finished in every possible way.

Time O(nⁿ · n), for n items: there are nⁿ rows, and a set is made of each.
Space O(n): one row and its set. The answer is not counted.
"""

from itertools import product


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        rows = product(nums, repeat=len(nums))
        return [list(row) for row in rows if len(set(row)) == len(nums)]
