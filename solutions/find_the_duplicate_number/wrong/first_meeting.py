"""Your answers match code that returns the place where the two pointers first meet.
Of all the places in the loop, which one do two items lead to?
"""


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        return slow
