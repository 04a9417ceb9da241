"""Your answers match code that packs the other items at the front, and stops there.
What is still in the places behind them?
"""


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        write = 0
        for value in nums:
            if value != 0:
                nums[write] = value
                write += 1
