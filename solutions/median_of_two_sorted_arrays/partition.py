"""Binary search for the partition

Call the shorter list short and the other long. The lower half of all the numbers is the
first i items of short and the first j of long. i + j is half the count, rounded down,
so only i must be found. The cut is right when nothing taken is above anything left out.

If short[i], which is left out, is below long[j - 1], which is taken, then i is too
small. As i rises, short[i] can only rise and long[j - 1] only fall. So the values of i
that are too small all come first, and a binary search finds the first that is not. That
is the right cut: i - 1 was too small, so short[i - 1] is also below long[j].

For an odd count, the median is the smallest number right of the cuts. For an even
count, it is the mean of that and the largest on the left. A number off the start of its
list counts as -inf, and one off the end as inf.

    short    3 | 8            i = 1
    long   1 5 | 12 14        j = 2
    largest on the left 5, smallest on the right 8: median 6.5

Time O(log(min(m, n))), for lengths m and n: each step halves the range of i, which
starts as 0 to len(short).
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
