"""Your answers match code that gives each item to the group with the least so far, and
never reconsiders. How should [3, 3, 2, 2, 2] be split in two?
"""


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        sums = [0] * k
        for num in sorted(nums, reverse=True):
            sums[sums.index(min(sums))] += num
        return min(sums) == max(sums)
