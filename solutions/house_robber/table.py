"""Bottom-up table

Let best[i] be the most cash to be had from the first i houses. A plan either passes
the last of them, which gives best[i - 1], or takes it. Taking it rules out only its
neighbour, so its cash goes on top of best[i - 2]. Filling the table from the left has
both ready in time, and one entry stands for all the plans over those houses.

    cash      9  2   3   7   1
    best   0  9  9  12  16  16

Time O(n), for n houses: one comparison for each.
Space O(n): the table has an entry for each house.
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        best = [0] * (len(nums) + 1)
        best[1] = nums[0]
        for i in range(2, len(nums) + 1):
            best[i] = max(best[i - 1], best[i - 2] + nums[i - 1])
        return best[-1]
