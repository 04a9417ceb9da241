"""Extend from every start

Try every stretch. For one start, each stretch is the one before with one more item, so
a running total gives its sum in one step, where adding it afresh would make the whole
O(n³). Do not stop on reaching or passing k: later items may be zero or negative. The
waste is that every start adds up the same items again.

Time O(n²), for n items: one addition for each stretch.
Space O(1): a total and a count.
"""


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        count = 0
        for start in range(len(nums)):
            total = 0
            for end in range(start, len(nums)):
                total += nums[end]
                if total == k:
                    count += 1
        return count
