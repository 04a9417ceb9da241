"""Insertion into a sorted list

Sort once, and put each new number straight into its place with insort. The answer is
always k items from the end. Nothing is sorted twice, but an insertion shifts every
larger number along, and the list still holds numbers that are too small to matter.

Time O(n) to add, for n numbers so far: an insertion may shift them all.
Space O(n): every number is kept.
"""

from bisect import insort


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.nums = sorted(nums)

    def add(self, val: int) -> int:
        insort(self.nums, val)
        return self.nums[-self.k]
