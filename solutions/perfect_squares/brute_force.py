"""Plain recursion

Let fewest(rest) be the fewest squares that add up to rest. Some square comes first, so
try each that fits, and add one to the best of what they leave. This looks at every sum
in every order, and so solves the same small rests over and over.

Time O(2ⁿ), for the number n: that bounds the ordered sums that make n.
Space O(n): the call stack, when every square is 1.
"""

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        def fewest(rest: int) -> int:
            if rest == 0:
                return 0
            roots = range(1, isqrt(rest) + 1)
            return 1 + min([fewest(rest - root * root) for root in roots])

        return fewest(n)
