"""Linear scan

Compare target with each item in turn. Neither the rotation nor the repeats can mislead
this, and on a list of nearly all one value nothing does better. But on most lists the
order could rule out half of the items with a single look.

Time O(n), for n items: it may read them all.
Space O(1): nothing is stored.
"""


class Solution:
    def search(self, nums: list[int], target: int) -> bool:
        return target in nums
