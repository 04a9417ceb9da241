"""Sort

In a list sorted from smallest to largest, the k-th largest number is k places from the
end. Repeats each take a place, as the statement wants. This is the answer to give
first, but it settles the place of every number in order to read just one.

Time O(n log n), for n numbers: one sort.
Space O(n): for the sorted copy.
"""


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        return sorted(nums)[-k]
