"""Your answers match code that cuts the sorted list in one place. Can a group need both
small items and large ones?
"""

from itertools import accumulate


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        return any(2 * front == sum(nums) for front in accumulate(sorted(nums)))
