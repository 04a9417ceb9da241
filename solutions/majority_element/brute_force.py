"""Count each item

Follow the statement. Take each item in turn, count its copies with a scan of the whole
list, and return the first that fills more than half. A value that has already failed is
counted all over again at each of its copies.

Time O(n²), for n items: up to n/2 scans fail before one succeeds.
Space O(1): one count.
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return next(x for x in nums if nums.count(x) > len(nums) // 2)
