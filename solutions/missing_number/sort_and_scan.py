"""Sorting

Put the items in order, and one scan replaces all the searching. Below the missing
number, every item stands at its own index: 0 at index 0, 1 at index 1, and so on.
From there on, every item is one too large. So the first index that does not hold
itself is the answer. If there is none, the numbers 0 to n - 1 are all there, and n
is missing.

Time O(n log n), for n items: the sort costs the most.
Space O(n): sorted makes a copy.
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        for index, value in enumerate(sorted(nums)):
            if value != index:
                return index
        return len(nums)
