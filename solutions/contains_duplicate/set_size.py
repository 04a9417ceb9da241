"""Size of a set

A set holds each value once, however often it is added. So the size of set(nums) is the
number of different values. If that is less than the length of the list, some item was
dropped as a repeat. Hashing takes each value straight to its place, so no pairs need
trying. It always reads the whole list, even if the first two items are equal.

Time O(n), for n items: each is added once, in O(1) on average.
Space O(n): with no repeat, the set holds every item.
"""


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return len(set(nums)) < len(nums)
