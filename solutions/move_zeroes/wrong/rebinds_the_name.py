"""Your answers match code that builds a new list, but only names it nums.
How do its items get into the list that you were given?
"""


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        nums = [value for value in nums if value != 0] + [0] * nums.count(0)
