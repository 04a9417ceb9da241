"""Set, then sort

A set drops all the repeats at once, with no shifting. It also forgets the order, so
sort its values, and write them back through nums[:], which changes the caller's list.
This throws away the order that you were given, and then pays to rebuild it.

Time O(n + k log k), for n items with k different values: one pass, and the sort.
Space O(k): the set and the sorted list.
"""


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        nums[:] = sorted(set(nums))
        return len(nums)
