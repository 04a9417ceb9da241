"""Your answers match code that builds the rotated list, but only names it nums.
How do its items get into the list that you were given?
"""


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        k %= len(nums)
        nums = nums[-k:] + nums[:-k]
