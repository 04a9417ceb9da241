"""This passes, but sorting takes O(n log n), and the statement asks for O(n).
If a value from 1 to n is there, do you need comparisons to know where it belongs?
"""


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        wanted = 1
        for value in sorted(nums):
            if value == wanted:
                wanted += 1
        return wanted
