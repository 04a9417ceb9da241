"""Merge sort

Sort each half in the same way, and merge the two. Merging takes one pass, because the
smallest item left is always at the front of one half. So a single comparison settles an
item's place among all those of both halves, where insertion moved it by one. The cuts
go by position, so no order of the input can make them uneven. On a tie the left item
goes first, which keeps equal items in their order: the sort is stable.

    7   2   9   4   6   1   8   3
    2 7     4 9     1 6     3 8
    2 4 7 9         1 3 6 8
    1 2 3 4 6 7 8 9

Time O(n log n), for n items: there are log n levels, and each moves every item once.
Space O(n): for the halves and the merged list.
"""


def merge(left: list[int], right: list[int]) -> list[int]:
    merged = []
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        if len(nums) <= 1:
            return nums
        middle = len(nums) // 2
        left = self.sortArray(nums[:middle])
        right = self.sortArray(nums[middle:])
        return merge(left, right)
