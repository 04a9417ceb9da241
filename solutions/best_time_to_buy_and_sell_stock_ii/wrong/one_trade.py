"""Your answers match code that makes only the single best trade. What could you earn
from [1, 5, 1, 5]?
"""

from itertools import accumulate


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return max(price - low for price, low in zip(prices, accumulate(prices, min)))
