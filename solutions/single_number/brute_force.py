"""Count each item

For each item, count how often it occurs in the whole list, and return the one whose
count is 1. It needs no extra space, but it reads the whole list again for every item,
even for the second copy of a pair.

Time O(n²), for n items: a full pass for each.
Space O(1): nothing is stored.
"""


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return next(num for num in nums if nums.count(num) == 1)
