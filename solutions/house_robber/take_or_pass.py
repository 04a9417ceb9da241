"""One pass: keep the best haul so far, and the best as of one house earlier.

Time O(n), space O(1).
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        earlier = best = 0
        for cash in nums:
            earlier, best = best, max(best, earlier + cash)
        return best
