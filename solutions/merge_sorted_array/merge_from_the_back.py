"""Three pointers, from the back

The room is at the back, so place the largest value first, and no copy is needed. i and
j are the last unplaced values of nums1 and nums2. write is ahead of i by as many places
as nums2 has values left, so it never lands on an unread value. Once nums2 is used up,
the rest of nums1 is already in place.

    2  6  9  _  _    nums2: 4 7
    2  6  _  _  9    9 beats 7
    2  6  _  7  9    7 beats 6
    2  _  6  7  9    6 beats 4
    2  4  6  7  9    4 beats 2

Time O(m + n), for m and n values: at most one step for each.
Space O(1): three indices.
"""


class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        i, j, write = m - 1, n - 1, m + n - 1
        while j >= 0:
            if i >= 0 and nums1[i] > nums2[j]:
                nums1[write] = nums1[i]
                i -= 1
            else:
                nums1[write] = nums2[j]
                j -= 1
            write -= 1
