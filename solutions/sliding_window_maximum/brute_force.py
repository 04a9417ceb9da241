"""Scan each window

There is one stretch for each start from 0 to n - k. Cut each one out and take its
maximum. That is the statement word for word, but two neighbouring stretches share all
but one of their items, and those are compared all over again.

Time O(n · k), for n items: up to n stretches, of k items each.
Space O(k): one slice at a time, and the output is not counted.
"""


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        starts = range(len(nums) - k + 1)
        return [max(nums[start : start + k]) for start in starts]
