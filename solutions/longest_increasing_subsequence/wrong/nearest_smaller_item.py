"""Your answers match code that builds on the nearest smaller item to the left.
Is that always the one with the longest rise behind it?
"""


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        lengths = [1] * len(nums)
        for i in range(len(nums)):
            for j in range(i):
                if nums[j] < nums[i]:
                    lengths[i] = lengths[j] + 1
        return max(lengths)
