"""For each length, keep the lowest value that a rise of that length ends in.

Those values are sorted, so a binary search finds the one that an item lowers.

Time O(n log n), space O(n).
"""

from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        lowest_ends: list[int] = []
        for value in nums:
            length = bisect_left(lowest_ends, value)
            if length == len(lowest_ends):
                lowest_ends.append(value)
            else:
                lowest_ends[length] = value
        return len(lowest_ends)
