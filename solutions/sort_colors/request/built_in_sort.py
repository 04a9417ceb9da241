"""This passes, but it uses a built-in sort, and the statement asks you not to.
With only three colours, do you need to compare items at all?
"""


class Solution:
    def sortColors(self, nums: list[int]) -> None:
        nums.sort()
