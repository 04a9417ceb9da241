"""Your answers match code that rounds half of the total down. If one group has that
sum, what does the other have?
"""


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half = sum(nums) // 2
        sums = 1
        for value in nums:
            sums |= sums << value
        return (sums >> half) & 1 == 1
