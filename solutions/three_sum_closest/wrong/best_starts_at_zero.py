"""Your answers match code that starts with 0 as its best sum.
What if no three items come as near to the target as 0 does?
"""


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        nums.sort()
        best = 0
        for first in range(len(nums) - 2):
            low, high = first + 1, len(nums) - 1
            while low < high:
                total = nums[first] + nums[low] + nums[high]
                if abs(total - target) < abs(best - target):
                    best = total
                if total < target:
                    low += 1
                else:
                    high -= 1
        return best
