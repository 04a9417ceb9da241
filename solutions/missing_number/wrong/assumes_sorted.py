"""Your answers match code that stops at the first item that differs from its index.
What does the statement promise about the order of nums?
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        for index, value in enumerate(nums):
            if value != index:
                return index
        return len(nums)
