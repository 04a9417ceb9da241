"""With no repeats to find, it makes up to k comparisons for every item."""


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        for index, value in enumerate(nums):
            for earlier in range(max(0, index - k), index):
                if nums[earlier] == value:
                    return True
        return False
