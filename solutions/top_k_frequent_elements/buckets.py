"""Bucket sort

Count every value in one pass. Ranking the counts by comparing them would cost a log
factor, but a count is a whole number from 1 to n, so it can serve as an index.
with_count[c] lists the values that occur exactly c times. It is a list because values
can tie. Reading the buckets in order gives the values from rarest to most frequent, and
the last k are the answer.

    nums = [9, 4, 7, 4, 7, 4, 5]

    count        0    1       2     3
    with_count   []   [9, 5]  [7]   [4]     the last two are 7 and 4

Time O(n), for n items: one pass to count, and at most n + 1 buckets to fill and read.
Space O(n): for the counts and the buckets.
"""

from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = Counter(nums)
        highest = max(counts.values())
        with_count: list[list[int]] = [[] for _ in range(highest + 1)]
        for value, count in counts.items():
            with_count[count].append(value)
        rarest_first = [value for bucket in with_count for value in bucket]
        return rarest_first[-k:]
