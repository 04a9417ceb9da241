"""Your answers match code that stops one item short in the second copy.
Which is the last index that your range gives?
"""


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        for i in range(len(nums) - 1):
            nums.append(nums[i])
        return nums
