"""Your answers match code that accepts two copies that are k + 1 apart. How many earlier
items do you hold when you test a new one?
"""


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        window: set[int] = set()
        for index, value in enumerate(nums):
            if value in window:
                return True
            window.add(value)
            if len(window) > k + 1:
                window.remove(nums[index - k - 1])
        return False
