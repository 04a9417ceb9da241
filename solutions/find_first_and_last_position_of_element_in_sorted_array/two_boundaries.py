"""Two boundaries from one search

The copies of target start at the first item that is at least target, and stop just
before the first that is at least target + 1. So one search serves for both ends. If
the two boundaries are the same, nothing lies between them, and that one test also
covers an empty list and a target beyond either end.

Time O(log n), for n items: each of two searches halves its range at every step.
Space O(1): a few indices.
"""


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        def first_at_least(value: int) -> int:
            low, high = 0, len(nums)
            while low < high:
                middle = (low + high) // 2
                if nums[middle] < value:
                    low = middle + 1
                else:
                    high = middle
            return low

        start, end = first_at_least(target), first_at_least(target + 1)
        return [start, end - 1] if start < end else [-1, -1]
