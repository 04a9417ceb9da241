"""Every pair

A repeat is two positions with the same value, so compare every two positions. Each item
is compared only with those after it: that covers each pair once, and never compares an
item with itself. One equal pair settles the answer as True, but False has to wait until
every pair has been tried.

Time O(n²), for n items: there are about n²/2 pairs.
Space O(1): it keeps two indices.
"""


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        for i in range(len(nums)):
            for j in range(i + 1, len(nums)):
                if nums[i] == nums[j]:
                    return True
        return False
