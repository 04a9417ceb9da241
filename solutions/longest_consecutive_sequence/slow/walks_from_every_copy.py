"""It loops over the list, so each copy of a run's lowest number walks that run."""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present = set(nums)
        longest = 0
        for start in nums:
            if start - 1 not in present:
                length = 1
                while start + length in present:
                    length += 1
                longest = max(longest, length)
        return longest
