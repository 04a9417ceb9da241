"""Count upward from every item, and search the list for each next number.

Time O(n³), space O(1).
"""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        longest = 0
        for start in nums:
            length = 1
            while start + length in nums:
                length += 1
            longest = max(longest, length)
        return longest
