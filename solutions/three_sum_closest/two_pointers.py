"""Sort, and close in from both ends

Fix the smallest of the three, and try the two ends of what follows it. If the sum is
below the target, the item at low has just had its largest partner, and any other would
fall further short. So low is done with. If the sum is above, the item at high is done
with in the same way. Each step drops an item, and no nearer sum is lost.

Time O(n²), for n items: one sweep for each first item.
Space O(n): for the sorted copy.
"""


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        nums = sorted(nums)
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
