"""Quicksort with a three-way partition

Split by value, and no merge or second list is needed. Pick an item, the pivot. Swap the
smaller items to the front and the larger to the back, which leaves those equal to it in
their final places. Then sort the front and the back in the same way.

    smaller | equal | not yet read | larger
    start    low     at             high     stop

Two things keep the parts even. The pivot is random, so sorted input is no worse than
any other. And equal items go to neither side, so repeats make it quicker.

Time O(n log n) on average, for n items: each level reads every item, and there are
O(log n) levels. A very unlucky run takes O(n²).
Space O(log n) on average: for the calls that are waiting.
"""

from random import randrange


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        def sort(start: int, stop: int) -> None:
            if stop - start <= 1:
                return
            pivot = nums[randrange(start, stop)]
            low, at, high = start, start, stop
            while at < high:
                if nums[at] < pivot:
                    nums[low], nums[at] = nums[at], nums[low]
                    low += 1
                    at += 1
                elif nums[at] > pivot:
                    high -= 1
                    nums[high], nums[at] = nums[at], nums[high]
                else:
                    at += 1
            sort(start, low)
            sort(high, stop)

        sort(0, len(nums))
        return nums
