"""Binary search, uphill

Compare the middle item with the next. If the list rises there, it must later fall or
end, so there is a peak to the right. If it falls, there is one at the middle or to its
left, for the same reason. The other half may have peaks too, but one is enough. While
low is below high, so is the middle, and the next item exists.

Time O(log n), for n items: each step halves the range.
Space O(1): two indices.
"""


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] < nums[middle + 1]:
                low = middle + 1
            else:
                high = middle
        return low
