"""Your answers match code that gets k right, but leaves the caller's list as it was.
Which line of yours changes that list, and not a new one?
"""


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        nums = [value for value in nums if value != val]
        return len(nums)
