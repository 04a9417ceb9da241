"""It compares all k items again for each stretch."""


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        return [max(nums[at] for at in range(i, i + k)) for i in range(len(nums) - k + 1)]
