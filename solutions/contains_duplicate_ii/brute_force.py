"""Compare with the last k items

Every pair has a later item, so it is enough to compare each item with those up to k
places before it. That tries each pair that is close enough exactly once. But the next
item searches almost the same stretch again, one comparison at a time.

Time O(n · min(n, k)), for n items: up to k comparisons for each.
Space O(1): two indices.
"""


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        for index, value in enumerate(nums):
            for earlier in range(max(0, index - k), index):
                if nums[earlier] == value:
                    return True
        return False
