"""Equal items have equal answers, and there are at most 61 different values.

Work out one answer for each value, as a product of powers.

Time O(n + d²), space O(d) besides the answer, for d different values.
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
