"""Delete each repeat

In a sorted list the copies of a value are neighbours, so delete every item that equals
the one before it. Going from the back means that a deletion never moves an item that is
still to be tested. But each deletion shifts all that comes after it.

Time O(n²), for n items: up to n deletions of O(n) each.
Space O(1): one index.
"""


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        for i in range(len(nums) - 1, 0, -1):
            if nums[i] == nums[i - 1]:
                del nums[i]
        return len(nums)
