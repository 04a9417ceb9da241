"""Your answers match code that gets a change back for any item that it drops.
Did a 1 cost anything when you took it in?
"""


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        best = left = zeros = 0
        for right, value in enumerate(nums):
            zeros += value == 0
            while zeros > k:
                zeros -= 1
                left += 1
            best = max(best, right - left + 1)
        return best
