"""Kadane's algorithm

Every subarray ends somewhere, so find the best one that ends at each item. It is
either that item alone, or that item added to the best one that ends just before
it: any other subarray ending there would have a worse front part. So one number,
ending_here, stands for all the starts that the brute force tries. In short, a run
whose sum has gone negative can only hurt what follows, and is dropped.

    nums          3  -7   6  -2   5
    ending_here   3  -4   6   4   9

Time O(n), for n items: one pass, with constant work for each.
Space O(1): it keeps two numbers.
"""


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, ending_here = nums[0], 0
        for value in nums:
            ending_here = max(value, ending_here + value)
            best = max(best, ending_here)
        return best
