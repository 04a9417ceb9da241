"""Patience sorting, with binary search

Of two increasing subsequences of one length, the one with the lower last item is
easier to extend. So keep only that: lowest_ends[k] is the lowest end for length
k + 1. The list is sorted, since a longer one passes through a lower end on its way.
So a binary search replaces the look at every earlier item. A new value replaces the
first end that is not below it, or, if it beats them all, makes a new length. The
list's length is the answer, but its items need not be a subsequence.

    after 4 9     4 9
    after 5       4 5        length 2 can now end in 5
    after 1       1 5
    after 6 8     1 5 6 8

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
