"""Bottom-up table (0/1 knapsack)

Let made[total] say whether some of the items so far add up to total. A new item makes
total possible if total - value was possible without it. Going from high totals to low
means that the entry you read has not met this item yet, so the item is used once. One
row then does the work of the whole memo. The groups are equal if half of the sum can be
made.

    total     0  1  2  3  4  5
    item 2    x  .  x  .  .  .
    item 3    x  .  x  x  .  x

Time O(n · s), for n items that add up to s: each item visits half of the totals.
Space O(s): one row of marks.
"""


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        made = [True] + [False] * half
        for value in nums:
            for total in range(half, value - 1, -1):
                if made[total - value]:
                    made[total] = True
        return made[half]
