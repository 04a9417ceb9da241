"""Your answers match code that only asks whether the first item occurs again.
How much of the list must you have seen before you can say False?
"""


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        for value in nums:
            return nums.count(value) > 1
        return False
