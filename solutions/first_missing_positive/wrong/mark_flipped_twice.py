"""Your answers match code that lets a second copy of a value undo the first.
What happens to a sign that is flipped twice?
"""


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        n = len(nums)
        for i in range(n):
            if nums[i] < 1:
                nums[i] = n + 1
        for item in nums:
            value = abs(item)
            if value <= n:
                nums[value - 1] = -nums[value - 1]
        for i in range(n):
            if nums[i] > 0:
                return i + 1
        return n + 1
