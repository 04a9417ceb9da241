"""Your answers match code that makes a swap even when every swap loses.
Which other choice does the statement give you?
"""

from itertools import combinations


class Solution:
    def maximumSwap(self, num: int) -> int:
        results = []
        for left, right in combinations(range(len(str(num))), 2):
            digits = list(str(num))
            digits[left], digits[right] = digits[right], digits[left]
            results.append(int("".join(digits)))
        return max(results, default=num)
