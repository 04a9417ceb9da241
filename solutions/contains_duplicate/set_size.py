"""A set drops the repeats, so it is smaller than the list if there are any.

Time O(n), space O(n).
"""


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return len(set(nums)) < len(nums)
