"""Merging runs at their ends

Add the different values one at a time, and keep track of the runs that they form. A new
value joins the run that ends just below it to the run that starts just above it. Either
may be missing, with length 0. No run is ever walked: length_at gives its length at both
of its ends, and so says where the far end is.

Entries inside a run go out of date. That is harmless, as a new value can only touch an
end.

    1 2 . 4 5 6    length_at[2] = 2 and length_at[4] = 3; add 3
    1 2 3 4 5 6    length_at[1] = length_at[6] = 6

Time O(n), for n items: two look-ups and two writes for each value.
Space O(n): for the set and the lengths.
"""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        length_at: dict[int, int] = {}
        for value in set(nums):
            low = value - length_at.get(value - 1, 0)
            high = value + length_at.get(value + 1, 0)
            length_at[low] = length_at[high] = high - low + 1
        return max(length_at.values(), default=0)
