"""Your answers match code that uses 0 for the number before the start of a list.
Does that stand-in lose to every real number?
"""

from math import inf


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        def at(nums: list[int], index: int) -> float:
            if index < 0:
                return 0
            return nums[index] if index < len(nums) else inf

        short, long = sorted((nums1, nums2), key=len)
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
