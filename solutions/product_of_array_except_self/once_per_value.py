"""Counting equal values

Leaving out one 3 gives the same product as leaving out any other 3, so the brute force
works out the same answers many times. Count the values instead. For each different
value, lower its count by one, and multiply every value raised to its count. answer_for
keeps the results. This is quick only because the bounds allow just 61 different values.
With a wide range of values it is no better than the brute force.

Time O(n + d²), for n items with d different values: two passes, and d powers for each
of d answers.
Space O(d): for the counts and answer_for, and the output is not counted.
"""

from collections import Counter
from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        counts = Counter(nums)

        def without_one(value: int) -> int:
            others = counts - Counter([value])
            return prod(other**count for other, count in others.items())

        answer_for = {value: without_one(value) for value in counts}
        return [answer_for[value] for value in nums]
