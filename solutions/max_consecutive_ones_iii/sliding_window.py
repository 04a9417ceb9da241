"""Sliding window

Keep the longest stretch that ends at right and holds at most k zeros. When a new zero
is one too many, drop items from the left until a zero has gone. A start that is too
early for this end is too early for every later one, so left never goes back, and no
search is needed.

Time O(n), for n items: each enters once and leaves at most once.
Space O(1): two indices and two counters.
"""


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        best = left = zeros = 0
        for right, value in enumerate(nums):
            if value == 0:
                zeros += 1
            while zeros > k:
                if nums[left] == 0:
                    zeros -= 1
                left += 1
            best = max(best, right - left + 1)
        return best
