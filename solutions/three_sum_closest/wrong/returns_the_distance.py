"""Your answers match code that returns how far the best sum is from the target.
Which number does the statement ask for?
"""


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        nums.sort()
        gap = abs(sum(nums[:3]) - target)
        for first in range(len(nums) - 2):
            low, high = first + 1, len(nums) - 1
            while low < high:
                total = nums[first] + nums[low] + nums[high]
                gap = min(gap, abs(total - target))
                if total < target:
                    low += 1
                else:
                    high -= 1
        return gap
