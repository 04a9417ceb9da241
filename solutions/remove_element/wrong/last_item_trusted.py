"""Your answers match code that fills a gap from the end and moves straight on.
What if the item from the end is val too?
"""


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        i, end = 0, len(nums)
        while i < end:
            if nums[i] == val:
                end -= 1
                nums[i] = nums[end]
            i += 1
        return end
