"""Counting with a hash map

Work on different values and not on positions, so that there are no repeats to skip.
stock says how many copies of each value there are.

In a triple that adds up to 0, the lowest value cannot be positive and the highest
cannot be negative. Try each such low and high. They fix the middle value, so look it up
in place of searching for it. Asking for low <= middle <= high finds each triple in one
order only. Any value that a triple repeats must be its middle one, so that is the only
count to check.

Time O(n²), for n items: at most about n²/4 pairs of a low and a high, with one lookup
each.
Space O(n): a count for each different value. The answer is not counted.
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
