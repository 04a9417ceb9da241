"""Divide and conquer

The smallest item of a range is the smaller of the answers for its two halves. Alone,
that would still read every item. But a rotated list rises everywhere except at one
step down, and a range that holds the step starts higher than it ends. So if a range's
first item is not above its last, the range is in order, and its first item is the
answer at once. At most one half can hold the step, so at most one goes on splitting.

Time O(log n), for n items: there are two calls at each level of halving.
Space O(log n): the recursion is that deep.
"""


class Solution:
    def findMin(self, nums: list[int]) -> int:
        def smallest(first: int, last: int) -> int:
            if nums[first] <= nums[last]:
                return nums[first]
            middle = (first + last) // 2
            return min(smallest(first, middle), smallest(middle + 1, last))

        return smallest(0, len(nums) - 1)
