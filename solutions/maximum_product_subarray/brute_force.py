"""Every start and end

A subarray is fixed by where it starts and where it ends, so try them all. For each
start, move the end along one item at a time and keep a running product, which saves
multiplying each subarray out from scratch. Nothing is skipped, so zeros and negative
items need no special care. best starts as a real item, because the answer can be
negative.

Time O(n²), for n items: there are about n²/2 subarrays.
Space O(1): it keeps two numbers.
"""


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        for start in range(len(nums)):
            product = 1
            for end in range(start, len(nums)):
                product *= nums[end]
                best = max(best, product)
        return best
