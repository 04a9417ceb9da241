"""Your answers match code that hands each item, largest first, to the lighter group.
Could the two largest items belong in the same group?
"""


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        gap = 0
        for value in sorted(nums, reverse=True):
            gap = abs(gap - value)
        return gap == 0
