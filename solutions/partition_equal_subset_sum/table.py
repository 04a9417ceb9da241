"""Bottom-up table (0/1 knapsack)

The groups are equal exactly when the sum is even and some items add up to half of it.
Let made[total] say whether some of the items so far add up to total. At first only
made[0] is true, and made[half] ends as the answer.

A new item makes total possible if total - value was possible without it. Going from
high totals to low means that the entry you read has not met this item yet. So each item
is used once or not at all, which is called the 0/1 knapsack.

    total     0  1  2  3  4  5      T is true
    item 2    T  -  T  -  -  -
    item 3    T  -  T  T  -  T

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
