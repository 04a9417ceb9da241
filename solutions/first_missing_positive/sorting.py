"""Sort and scan

In sorted order, the numbers that you are looking for come by one after another, so one
scan serves for them all. wanted is the smallest positive number not met yet. Repeats
and values below 1 are smaller than it, and are passed over. Once a value jumps past it,
nothing later can match.

Time O(n log n), for n items: the sort.
Space O(n): the sorted copy.
"""


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        wanted = 1
        for value in sorted(nums):
            if value == wanted:
                wanted += 1
        return wanted
