"""Your answers match code that always takes the last house.
Where else could the best plan end?
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        ending_at = [0, 0, 0]
        for cash in nums:
            ending_at.append(cash + max(ending_at[-2], ending_at[-3]))
        return ending_at[-1]
