"""Merge from the front, with a copy

The smallest value not yet placed is always at the front of one of the two lists, so one
comparison finds it. Writing from the front of nums1 would destroy values that are still
unread, so read those from a copy, first. i and j are the next values of first and
nums2.

Time O(m + n), for m and n values: one step for each.
Space O(m): the copy.
"""


class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        first = nums1[:m]
        i = j = 0
        for write in range(m + n):
            if j == n or (i < m and first[i] <= nums2[j]):
                nums1[write] = first[i]
                i += 1
            else:
                nums1[write] = nums2[j]
                j += 1
