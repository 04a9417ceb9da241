"""Counting with a hash map

Count every value in the same pass, with a map from each value to its copies so far. No
value is scanned for, and nothing is put in order. A value that fills more than half
must be the one with the highest count.

Time O(n), for n items: one update for each.
Space O(n): nearly half the items can be different.
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        counts: dict[int, int] = {}
        for value in nums:
            counts[value] = counts.get(value, 0) + 1
        return max(counts, key=lambda value: counts[value])
