"""Greedy: as many threes as possible

A part of 5 or more gains from giving up a 3, since 3 × 2 is more than 5. Two 3s beat
three 2s, and a 1 is wasted. So the best split is all 3s, but for one 2 or one 4 to use
up the remainder. That leaves nothing to search for. Only 2 and 3 differ, since they are
forced to split at a loss.

Time O(log n), for the number n: one power, by repeated squaring.
Space O(1): a few numbers.
"""


class Solution:
    def integerBreak(self, n: int) -> int:
        if n <= 3:
            return n - 1
        last = (3, 4, 2)[n % 3]
        threes: int = 3 ** ((n - last) // 3)
        return threes * last
