"""It counts upward from every number of a run, so one long run costs O(n²)."""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present = set(nums)
        longest = 0
        for start in present:
            end = start + 1
            while end in present:
                end += 1
            longest = max(longest, end - start)
        return longest
