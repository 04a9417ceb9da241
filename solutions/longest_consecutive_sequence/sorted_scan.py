"""Sort the distinct values, so that each run lies side by side.

Time O(n log n), space O(n).
"""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        longest = length = 0
        wanted = None
        for value in sorted(set(nums)):
            length = length + 1 if value == wanted else 1
            longest = max(longest, length)
            wanted = value + 1
        return longest
