"""Delete each repeat

In a sorted list the copies of a value are neighbours, so delete every item that equals
the one before it. The next item then slides into the gap, so i stays to test it. But
each deletion shifts all the later items, most of which will be deleted in their turn.

Time O(n²), for n items: up to n deletions of O(n) each.
Space O(1): one index.
"""


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        i = 1
        while i < len(nums):
            if nums[i] == nums[i - 1]:
                del nums[i]
            else:
                i += 1
        return len(nums)
