"""Square, then sort

Square every item, and let a sort put the results in order. It is short and right for
any list, which is also its weakness: it makes no use of the order given. Python's sort
looks for runs that are already in order, so it is quick here all the same.

Time O(n log n), for n items: the general bound for a sort.
Space O(n): the sort's working room.
"""


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        return sorted(value * value for value in nums)
