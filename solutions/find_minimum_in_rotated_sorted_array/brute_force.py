"""Linear scan

Read every item and keep the smallest, as you would for a list in no order at all.
That is right however the list was rotated. But it makes no use of the fact that the
list rises everywhere except at one step down, so it misses the O(log n) that the
statement asks for.

Time O(n), for n items: min reads each one.
Space O(1): it keeps only the smallest so far.
"""


class Solution:
    def findMin(self, nums: list[int]) -> int:
        return min(nums)
