"""Every set of houses

A plan says yes or no to each house, so it can be written as the bits of a number,
taken. Counting up to 2ⁿ lists every plan. Shifting the bits by one lines each house
up with its neighbour, so a plan is legal when taken and its shifted copy share no
bit. Add up the cash of each legal plan, and keep the largest sum.

Time O(n · 2ⁿ), for n houses: there are 2ⁿ plans, and a sum takes n steps.
Space O(1): it looks at one plan at a time.
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        best = 0
        for taken in range(2 ** len(nums)):
            if taken & (taken >> 1):
                continue
            haul = 0
            for house, cash in enumerate(nums):
                if taken & (1 << house):
                    haul += cash
            best = max(best, haul)
        return best
