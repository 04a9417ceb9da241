"""Plain recursion

Let best(total) be the largest product of two or more parts that add up to total. Try
each first part. What is left can stay whole or be split again, so take the larger. That
covers every ordered sum, and splits each small number again for every way of arriving
at it.

Time O(2ⁿ), for the number n: each call makes one for every smaller number.
Space O(n): the call stack.
"""


class Solution:
    def integerBreak(self, n: int) -> int:
        def best(total: int) -> int:
            most = 0
            for rest in range(1, total):
                most = max(most, (total - rest) * max(rest, best(rest)))
            return most

        return best(n)
