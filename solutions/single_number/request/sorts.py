"""This passes, but it sorts, and the statement asks for O(n) time. Could a pair cancel
out without its two copies being side by side?
"""


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        ordered = sorted(nums)
        for index in range(0, len(ordered) - 1, 2):
            if ordered[index] != ordered[index + 1]:
                return ordered[index]
        return ordered[-1]
