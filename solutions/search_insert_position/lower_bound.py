"""Lower bound

Present or missing, the answer is the index of the first item that is at least target,
so a match needs no case of its own. Everything before low is too small, and everything
from high on is large enough. A middle that is large enough may be the first such item,
so high stops on it. high starts past the end, as that is an answer too.

    4   9  13  20   .     target = 6
    L       M       H     13 is large enough
    L   M   H             so is 9
    LM  H                 4 is too small: they meet at index 1

Time O(log n), for n items: each step halves the range.
Space O(1): it keeps three indices.
"""


class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] >= target:
                high = middle
            else:
                low = middle + 1
        return low
