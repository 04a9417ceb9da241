"""Sliding window

A later start never needs an earlier end, since the items are positive. So neither end
has to go back, or be searched for. Take in one item at a time. While the window has
enough, measure it and drop its first item: that start has just had its shortest
stretch, and is not needed again.

    target 10    [6 1 3] 8 1     10: length 3, drop 6
                  6 [1 3 8] 1    12: length 3, drop 1
                  6 1 [3 8] 1    11: length 2, drop 3
                  6 1 3 [8 1]     9: too little

Time O(n), for n items: each enters once and leaves at most once.
Space O(1): a total and two indices.
"""


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        shortest = len(nums) + 1  # longer than any real stretch
        total = left = 0
        for right, value in enumerate(nums):
            total += value
            while total >= target:
                shortest = min(shortest, right - left + 1)
                total -= nums[left]
                left += 1
        return shortest if shortest <= len(nums) else 0
