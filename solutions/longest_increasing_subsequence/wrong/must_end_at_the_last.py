"""Your answers match code that measures only the rises that end at the last item.
Where else could the longest one end?
"""


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        lengths = [1] * len(nums)
        for i in range(len(nums)):
            for j in range(i):
                if nums[j] < nums[i]:
                    lengths[i] = max(lengths[i], lengths[j] + 1)
        return lengths[-1]
