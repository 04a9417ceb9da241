"""Linear scan

Whether target is present or not, its place is that of the first item that is at least
as large. Walk from the left until you meet that item. If there is none, target goes at
the end. Each step rules out only one place, though the order could rule out many.

Time O(n), for n items: it may read them all.
Space O(1): it keeps one index.
"""


class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        for index, value in enumerate(nums):
            if value >= target:
                return index
        return len(nums)
