"""Counts each item with a pass over the whole list, which is O(n²)."""


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        return next(value for value in nums if nums.count(value) > 1)
