"""This passes, but it builds a table of the values, and the statement asks for O(1) extra space.
Which values can matter, and could the list itself record them?
"""


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        present = set(nums)
        wanted = 1
        while wanted in present:
            wanted += 1
        return wanted
