"""Your answers match code that counts the different values, but never moves them.
After your code has run, what is at the front of the list that you were given?
"""


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        nums = sorted(set(nums))
        return len(nums)
