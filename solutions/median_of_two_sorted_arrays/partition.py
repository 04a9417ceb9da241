"""Binary search for the partition

The lower half of all the numbers is the first i items of the shorter list and the first
j of the longer. As i + j is fixed, only i must be found. If short[i], which is left
out, is below long[j - 1], which is taken, then i is too small. Raising i raises the
first of these and lowers the second, so that test changes only once.

The first i that is not too small is the right cut: nothing taken is above anything left
out. The median then comes from the four numbers beside the cuts. Infinity stands in for
any that is off the end of its list.

    short    3 | 8            i = 1
    long   1 5 | 12 14        j = 2
    largest on the left 5, smallest on the right 8: median 6.5

Time O(log(min(m, n))), for lengths m and n: only the shorter list is searched.
Space O(1): it keeps a few indices.
"""

from math import inf


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        def at(nums: list[int], index: int) -> float:
            if index < 0:
                return -inf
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
