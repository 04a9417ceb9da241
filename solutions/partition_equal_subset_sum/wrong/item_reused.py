"""Your answers match code that can put one item into a group several times. When you
read the mark on a smaller sum, could this same item have set it?
"""


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        made = [True] + [False] * half
        for value in nums:
            for total in range(value, half + 1):
                if made[total - value]:
                    made[total] = True
        return made[half]
