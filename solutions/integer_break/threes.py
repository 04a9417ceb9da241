"""Greedy: as many threes as possible

A part p of 5 or more gains from giving up a 3, since 3 × (p - 3) is more than p. A 4 is
as good as two 2s, two 3s beat three 2s, and a 1 is wasted. So the best split is all 3s,
but for one 4 if n % 3 is 1, or one 2 if it is 2. Only 2 and 3 differ: they are forced
to split at a loss, and give n - 1.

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
