"""Your answers match code that needs to get beyond the last index.
Once you stand on it, does its value matter?
"""


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        fuel = 0
        for jump in nums:
            fuel = max(fuel - 1, jump)
            if fuel == 0:
                return False
        return True
