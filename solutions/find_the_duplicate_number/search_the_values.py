"""Binary search on the value

Count the items that are at most some limit. If the repeated value is above the
limit, they are all different, so there are no more than limit of them.
Otherwise the items above are all different, at most n - limit, which leaves
more than limit. So the answer is the least limit whose count exceeds it, and
halving the range of values finds it without a set.

Time O(n log n), for n + 1 items: one count for each halving.
Space O(1): the two ends of the range.
"""


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        low, high = 1, len(nums) - 1
        while low < high:
            limit = (low + high) // 2
            if sum(1 for value in nums if value <= limit) > limit:
                high = limit
            else:
                low = limit + 1
        return low
