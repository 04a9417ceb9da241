"""Heapsort

This needs neither luck nor extra room. Read the list as a tree, in which the children
of index i are at 2i + 1 and 2i + 2. It is a max-heap if no child is larger than its
parent, and then the largest item is at index 0. sink repairs one item that is too small
for its place, by moving its larger child up until it fits.

First sink every parent, from the last to the first, which makes the list a heap. Then
swap the largest item to the end, shorten the heap by one, and sink the new top. The
sorted part grows from the back.

Time O(n log n), for n items: each sink goes down at most log n levels.
Space O(1): the heap and the sorted part share the list.
"""


def sink(nums: list[int], at: int, size: int) -> None:
    value = nums[at]
    while (child := 2 * at + 1) < size:
        if child + 1 < size and nums[child + 1] > nums[child]:
            child += 1
        if nums[child] <= value:
            break
        nums[at] = nums[child]
        at = child
    nums[at] = value


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        for parent in reversed(range(len(nums) // 2)):
            sink(nums, parent, len(nums))
        for end in reversed(range(1, len(nums))):
            nums[0], nums[end] = nums[end], nums[0]
            sink(nums, 0, end)
        return nums
