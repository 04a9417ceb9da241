"""Read every item

Walk along the list. The first match sets first, and every match moves last. If there
is no match, both keep their -1. This makes no use of the order, so it would work on
any list, and it reads all of this one.

Time O(n), for n items: each is read once.
Space O(1): two indices.
"""


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        first = last = -1
        for index, value in enumerate(nums):
            if value == target:
                if first == -1:
                    first = index
                last = index
        return [first, last]
