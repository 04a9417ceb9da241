"""Recursive binary search

Compare target with the middle item. As the list is sorted, a middle that is too small
rules out itself and all to its left, and one that is too large rules out itself and all
to its right. What is left is the same problem at half the size. Pass the indices of its
ends, since a slice would copy the items and renumber them.

Time O(log n), for n items: each call halves the range.
Space O(log n): the calls wait on the stack.
"""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        def find(low: int, high: int) -> int:
            if low > high:
                return -1
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            if nums[middle] < target:
                return find(middle + 1, high)
            return find(low, middle - 1)

        return find(0, len(nums) - 1)
