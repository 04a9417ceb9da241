"""Raise one item, and sort the rest

The next order keeps the longest front that it can. So look from the right for the first
item that has a larger one somewhere after it. Raise it by as little as possible, to
the smallest of those larger items. Whatever follows then no longer affects which list
is larger, so it takes its smallest order.

Time O(n log n), for n items: the tail is sorted once.
Space O(n): for the copy of the tail.
"""


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        start = len(nums) - 1
        while start > 0 and nums[start - 1] >= nums[start]:
            start -= 1
        if start > 0:
            pivot = start - 1
            raised = min(item for item in nums[start:] if item > nums[pivot])
            source = nums.index(raised, start)
            nums[pivot], nums[source] = nums[source], nums[pivot]
        nums[start:] = sorted(nums[start:])
