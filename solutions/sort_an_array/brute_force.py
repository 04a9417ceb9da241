"""Insertion sort

Keep the front of the list in order, as you would a hand of cards. Take the next item,
shift the larger ones before it one place to the right, and drop it into the gap. This
is quick on a short or nearly sorted list. But each comparison moves an item only one
place, and in a shuffled list most have far to go.

Time O(n²), for n items: each may pass all those before it.
Space O(1): the list is sorted in place.
"""


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        for index in range(1, len(nums)):
            value, gap = nums[index], index
            while gap > 0 and nums[gap - 1] > value:
                nums[gap] = nums[gap - 1]
                gap -= 1
            nums[gap] = value
        return nums
