"""Try every swap

There are at most nine digits, and so at most 36 pairs of places. Swap each pair in a
copy of the digits, read the number, and keep the largest. Starting from num itself
covers the choice of making no swap at all.

Time O(d³), for d digits: each pair of places builds a new number.
Space O(d): for the digits.
"""

from itertools import combinations


class Solution:
    def maximumSwap(self, num: int) -> int:
        best, text = num, str(num)
        for left, right in combinations(range(len(text)), 2):
            digits = list(text)
            digits[left], digits[right] = digits[right], digits[left]
            best = max(best, int("".join(digits)))
        return best
