"""Your answers match code that misses a copy of val that comes right after another.
When you delete an item during a loop, where does the next one go?
"""


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        for value in nums:
            if value == val:
                nums.remove(val)
        return len(nums)
