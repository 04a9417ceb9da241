"""For each item, extend the longest rise that ends at an earlier, smaller one.

Time O(n²), space O(n).
"""


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        ending_at = [1] * len(nums)
        for i, value in enumerate(nums):
            for j in range(i):
                if nums[j] < value and ending_at[j] >= ending_at[i]:
                    ending_at[i] = ending_at[j] + 1
        return max(ending_at)
