"""Search for the third item

Once two items are chosen, the ideal third is known: it is what they lack of the
target. In a sorted list, a binary search finds where that value would go among the
later items. The best real third is on one side of that place or the other, so two
tries replace a whole loop.

Time O(n² log n), for n items: one search for each pair.
Space O(n): for the sorted copy.
"""

from bisect import bisect_left


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        nums = sorted(nums)
        best, last = sum(nums[:3]), len(nums) - 1
        for first in range(last - 1):
            for second in range(first + 1, last):
                pair = nums[first] + nums[second]
                third = bisect_left(nums, target - pair, second + 1, last)
                total = pair + nums[third]
                if abs(total - target) < abs(best - target):
                    best = total
                if third - 1 > second:
                    total = pair + nums[third - 1]
                    if abs(total - target) < abs(best - target):
                        best = total
        return best
