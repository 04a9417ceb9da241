"""Look at every item, and make no use of the order.

Time O(n), space O(1).
"""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        for index, value in enumerate(nums):
            if value == target:
                return index
        return -1
