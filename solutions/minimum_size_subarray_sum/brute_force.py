"""Extend from every start

From each start, add items one by one until the total reaches target. That is the
shortest good stretch with this start, so stop there and compare it with the best. The
next start then adds up nearly the same items again from nothing.

Time O(n²), for n items: each start may run to the end.
Space O(1): a few numbers.
"""


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        shortest = len(nums) + 1
        for start in range(len(nums)):
            total = 0
            for end in range(start, len(nums)):
                total += nums[end]
                if total >= target:
                    shortest = min(shortest, end - start + 1)
                    break
        return shortest if shortest <= len(nums) else 0
