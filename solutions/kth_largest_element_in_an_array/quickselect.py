"""Quickselect

Pick a pivot, and split the numbers into larger, equal and smaller. The sizes of the
groups show which one holds the k-th largest. Go on with that group alone, lowering k by
the count of the larger numbers left behind. Quicksort would go on with both sides.

A random pivot keeps sorted input from being slow. The group of equal numbers does the
same for input that is full of repeats.

Time O(n) on average, for n numbers: the groups shrink like n + n/2 + n/4. Very unlucky
pivots make it O(n²).
Space O(n): for the groups. Swapping within nums would make it O(1).
"""

from random import choice


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        while True:
            pivot = choice(nums)
            larger = [value for value in nums if value > pivot]
            smaller = [value for value in nums if value < pivot]
            not_smaller = len(nums) - len(smaller)
            if k <= len(larger):
                nums = larger
            elif k <= not_smaller:
                return pivot
            else:
                nums, k = smaller, k - not_smaller
