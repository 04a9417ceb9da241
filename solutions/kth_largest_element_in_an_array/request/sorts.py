"""This passes, but it sorts the list, and the statement asks you to try without.
How much of the order do you need, to know one place in it?
"""


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        return sorted(nums)[-k]
