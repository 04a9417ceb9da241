"""Your answers match code that closes in from both ends of the list as it was given.
What makes you sure that a step to the right raises the sum?
"""


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        best = sum(nums[:3])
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
