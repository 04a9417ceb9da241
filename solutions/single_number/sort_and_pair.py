"""Sort and compare neighbours

Sorting puts each value next to its partner, so there is no need to search for it. Step
through the list two at a time. The first two that differ begin with the lone value. If
all the pairs match, it is the item left at the end.

Time O(n log n), for n items: the sort.
Space O(n): the sorted copy.
"""


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        ordered = sorted(nums)
        for index in range(0, len(ordered) - 1, 2):
            if ordered[index] != ordered[index + 1]:
                return ordered[index]
        return ordered[-1]
