"""Your answers match code that counts the first item alone, but in no longer stretch.
What is your running sum when the loop gets to the second item?
"""


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, ending_here = nums[0], 0
        for value in nums[1:]:
            ending_here = max(value, ending_here + value)
            best = max(best, ending_here)
        return best
