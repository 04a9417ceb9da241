"""Your answers match code that lets an item follow an equal one.
What happens in your comparison, or your search, when two values tie?
"""

from bisect import bisect


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        ends: list[int] = []
        for value in nums:
            at = bisect(ends, value)
            ends[at : at + 1] = [value]
        return len(ends)
