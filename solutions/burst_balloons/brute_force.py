"""Try every order

Some balloon bursts first, so try each: take what it earns, close up the row, and solve
the shorter row in the same way. A 1 at each end stands for the missing neighbours, and
is never burst. This covers every order, and meets the same row again for each order of
the bursts before it.

Time O(n · n!), for n balloons: there are n! orders, and each burst copies the row.
Space O(n²): a copy of the row for each call on the stack.
"""


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        def most(row: tuple[int, ...]) -> int:
            best = 0
            for i in range(1, len(row) - 1):
                earned = row[i - 1] * row[i] * row[i + 1]
                best = max(best, earned + most(row[:i] + row[i + 1 :]))
            return best

        return most((1, *nums, 1))
