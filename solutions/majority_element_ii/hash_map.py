"""Counting with a hash map

Count all the values in one pass, with no sorting, and then read off those whose count
is above a third of the length. Each value is a key only once, so none is listed twice.
It keeps a count for every value, though at most two can win.

Time O(n), for n items: one pass to count, and one over the counts.
Space O(n): all the items may differ.
"""

from collections import Counter


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        counts = Counter(nums)
        return [value for value in counts if counts[value] > len(nums) // 3]
