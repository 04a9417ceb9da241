"""Your answers match code that returns how many items went.
What does k count?
"""


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        write = 0
        for value in nums:
            if value != val:
                nums[write] = value
                write += 1
        return len(nums) - write
