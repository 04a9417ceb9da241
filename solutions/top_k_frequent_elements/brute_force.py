"""Pick the most frequent, k times

Find the most frequent value, take it out of the running, and repeat until you have k.
remaining holds the different values that are not yet chosen, so each round finds the
next one in the ranking. Nothing is remembered between rounds: each one counts every
remaining value afresh, by scanning the whole list.

Time O(k d n), for n items with d different values: each of k rounds makes up to d
scans.
Space O(d): for the values that remain.
"""


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        remaining = set(nums)
        chosen = []
        for _ in range(k):
            value = max(remaining, key=nums.count)
            remaining.remove(value)
            chosen.append(value)
        return chosen
