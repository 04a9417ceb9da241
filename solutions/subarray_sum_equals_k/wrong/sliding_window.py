"""Your answers match code that drops items from the left whenever the sum is above k.
With negative items to come, is a sum that is too large beyond saving?
"""


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        left = total = count = 0
        for right, value in enumerate(nums):
            total += value
            while total > k and left < right:
                total -= nums[left]
                left += 1
            count += total == k
        return count
