"""Your answers match code that says True when all the values are different.
Which of the two outcomes does the statement call True?
"""


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return len(set(nums)) == len(nums)
