"""It makes k passes over the list, each to remove one number."""


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        for _ in range(k - 1):
            nums.remove(max(nums))
        return max(nums)
