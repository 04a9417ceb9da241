"""Walk each run once, from the number that has nothing just below it.

Time O(n), space O(n).
"""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present = set(nums)
        longest = 0
        for start in present:
            if start - 1 not in present:
                end = start + 1
                while end in present:
                    end += 1
                longest = max(longest, end - start)
        return longest
