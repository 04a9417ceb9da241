"""Your answers match code that searches for the cut in nums1, even if it is the longer.
Can the number of items still needed from nums2 fall outside that list?
"""

from math import inf


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        def at(nums: list[int], index: int) -> float:
            if index < 0:
                return -inf
            return nums[index] if index < len(nums) else inf

        short, long = nums1, nums2
        half, odd = divmod(len(short) + len(long), 2)
        low, high = 0, len(short)
        while low < high:
            i = (low + high) // 2
            if short[i] < long[half - i - 1]:
                low = i + 1
            else:
                high = i
        i, j = low, half - low
        left = max(at(short, i - 1), at(long, j - 1))
        right = min(at(short, i), at(long, j))
        return right if odd else (left + right) / 2
