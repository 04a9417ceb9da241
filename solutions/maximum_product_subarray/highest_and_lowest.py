"""Kadane's algorithm, with max and min

Let highest and lowest be the largest and smallest products of a run that ends at the
current item. Such a run is the item alone, or the item times a run that ends just
before. A positive item does best with the highest of those. A negative item turns the
order over, and does best with the lowest. No product in between can win, so the new
pair is the max and the min of three: the item, the item × highest and the item ×
lowest.

Both start at 1. A zero makes both 0, and the next item can start afresh. Every subarray
ends somewhere, so the answer is the largest that highest gets at any item.

    nums      -3   2  -4   0   9
    highest   -3   2  24   0   9
    lowest    -3  -6  -8   0   0

Time O(n), for n items: one pass, with three candidates for each.
Space O(1): it keeps a few numbers.
"""


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        highest = lowest = 1
        for value in nums:
            candidates = value, highest * value, lowest * value
            highest, lowest = max(candidates), min(candidates)
            best = max(best, highest)
        return best
