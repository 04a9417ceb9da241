"""Binary search

A rotated list is a high rising run followed by a low one, and the smallest item
starts the low run. One comparison shows which run the middle is in, so half the range
can go unread. The range from low to high always holds the smallest item, and ends in
the low run.

If the middle item is above nums[high], it is in the high run, and the answer lies
after it. Otherwise it is in the low run and may be the answer, so it stays in the
range. A list that was not rotated is all low run, and needs no special case.

    40  52   7  19  33
    L        M       H     7 is not above 33: high = middle
    L    M   H             52 is above 7: low = middle + 1
            LH             one item is left, 7

Time O(log n), for n items: each step halves the range.
Space O(1): it keeps three indices.
"""


class Solution:
    def findMin(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] > nums[high]:
                low = middle + 1
            else:
                high = middle
        return nums[low]
