"""Your answers match code that picks the largest items from anywhere in the list. Are
those always next to each other?
"""


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        for count, value in enumerate(sorted(nums, reverse=True), 1):
            target -= value
            if target <= 0:
                return count
        return 0
