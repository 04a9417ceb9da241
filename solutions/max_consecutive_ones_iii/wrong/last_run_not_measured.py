"""Your answers match code that measures a run only when one zero too many ends it.
What about a run that reaches the end of the list?
"""


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        best = left = zeros = 0
        for right, value in enumerate(nums):
            zeros += value == 0
            if zeros > k:
                best = max(best, right - left)
            while zeros > k:
                zeros -= nums[left] == 0
                left += 1
        return best
