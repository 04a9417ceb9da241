"""Sort and take the middle

Sorting puts equal values side by side. The majority then makes one block that is longer
than half the list. Wherever that block starts, it is too long to fit on one side of the
middle, so it covers the middle.

    4 4 4 7 9      1 4 4 4 9      1 2 4 4 4
        ^              ^              ^

Time O(n log n), for n items: the sort.
Space O(n): the sorted copy.
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return sorted(nums)[len(nums) // 2]
