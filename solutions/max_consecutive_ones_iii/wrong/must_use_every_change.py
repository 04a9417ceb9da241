"""Your answers match code that counts a run only if it uses exactly k changes.
What if the list has fewer zeros than that?
"""


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        best = left = zeros = 0
        for right, value in enumerate(nums):
            zeros += value == 0
            while zeros > k:
                zeros -= nums[left] == 0
                left += 1
            if zeros == k:
                best = max(best, right - left + 1)
        return best
