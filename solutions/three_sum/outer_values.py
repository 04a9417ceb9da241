"""Choose the lowest and the highest value, and look up the one between them.

The lowest cannot be positive, nor the highest negative. Working on different
values, with a count for each, leaves no repeats to skip.

Time O(n²), space O(n) besides the answer.
"""

from collections import Counter


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        stock = Counter(nums)
        lows = [value for value in stock if value <= 0]
        highs = [value for value in stock if value >= 0]
        triples = []
        for low in lows:
            for high in highs:
                middle = -low - high
                if low <= middle <= high and middle in stock:
                    triple = [low, middle, high]
                    if triple.count(middle) <= stock[middle]:
                        triples.append(triple)
        return triples
