"""Compare every pair

Check each item against all the items before it, and return the first one that
has a match. This changes nothing and needs no extra space, but it learns
nothing from one item that would help with the next.

Time O(n²), for n + 1 items: every pair may be compared.
Space O(1): two indices.
"""


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        for later in range(len(nums)):
            for earlier in range(later):
                if nums[earlier] == nums[later]:
                    return nums[later]
        raise ValueError("no value repeats")
