"""Your answers match code that treats the houses as a straight row.
Which two houses can your best plan contain that are neighbours here?
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        earlier = best = 0
        for cash in nums:
            earlier, best = best, max(best, earlier + cash)
        return best
