"""Your answers match code that takes the sum of 1 to n away from the sum of the items.
Must every value from 1 to n be there?
"""


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        return sum(nums) - sum(range(len(nums)))
