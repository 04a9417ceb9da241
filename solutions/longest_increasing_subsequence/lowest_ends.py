"""Patience sorting, with binary search

Call a run of kept items, each larger than the last, a rise. Of two rises of one length,
the one with the lower last item is easier to extend. So keep only that: lowest_ends[k]
is the lowest end of a rise of length k + 1. The list is sorted, since a longer rise
passes through a lower end on its way.

A new value can follow any end that is below it. So it replaces the first end that is
not, which a binary search finds, or makes a new length if it beats them all. The list's
length is the answer, but its items need not be a rise.

    read     lowest_ends
    4 9      4 9
    5        4 5        length 2 can now end in 5
    1        1 5
    6 8      1 5 6 8

Time O(n log n), for n items: one binary search for each.
Space O(n): there is an end for each length.
"""

from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        lowest_ends: list[int] = []
        for value in nums:
            length = bisect_left(lowest_ends, value)
            if length == len(lowest_ends):
                lowest_ends.append(value)
            else:
                lowest_ends[length] = value
        return len(lowest_ends)
