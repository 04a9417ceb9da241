"""Counting

The values come from a narrow range, so count how often each occurs and compare nothing.
Then walk down from the highest value, taking each count off k. The value that uses up k
is the answer. This is quick only because the range is small: values up to a billion
would defeat it.

Time O(n + r), for n numbers in a range of r values: one pass over each.
Space O(r): at most one count for each value.
"""

from collections import Counter


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        counts = Counter(nums)
        value = max(nums)
        while k > counts[value]:
            k -= counts[value]
            value -= 1
        return value
