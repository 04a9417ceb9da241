"""Your answers match code that takes nothing from a lone house.
What is left to choose from when the first house is also the last?
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        hauls = []
        for row in (nums[1:], nums[:-1]):
            earlier = best = 0
            for cash in row:
                earlier, best = best, max(best, earlier + cash)
            hauls.append(best)
        return max(hauls)
