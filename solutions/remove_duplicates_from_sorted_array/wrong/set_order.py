"""Your answers match code that keeps the right values, in the order of a set.
Does a set promise any order, say for -1, 0 and 8?
"""


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        nums[:] = list(set(nums))
        return len(nums)
