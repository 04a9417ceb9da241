"""Your answers match code that takes out only the first copy of val.
How many copies does one call of remove take away?
"""


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        if val in nums:
            nums.remove(val)
        return len(nums)
