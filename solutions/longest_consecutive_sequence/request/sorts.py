"""This passes, but it sorts, which takes O(n log n) time, and the statement asks for O(n).
How else could you tell quickly whether the next number is there?
"""

from itertools import pairwise


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        if not nums:
            return 0
        nums.sort()
        longest = length = 1
        for previous, value in pairwise(nums):
            if value == previous + 1:
                length += 1
            elif value != previous:
                length = 1
            longest = max(longest, length)
        return longest
