"""Sliding window with a set

Keep only the last k items, in a set. A new item that is already there has a copy within
reach. Otherwise it joins, and the item that the next index cannot reach leaves. The
window never holds a value twice, since that would have ended the search, so removing a
value cannot lose a second copy.

    k = 2    item          7      4      9        4
             set before    { }    {7}    {7 4}    {4 9}    found

Time O(n), for n items: at most three set operations for each.
Space O(min(n, k)): the window.
"""


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        window: set[int] = set()
        for index, value in enumerate(nums):
            if value in window:
                return True
            window.add(value)
            if len(window) > k:
                window.remove(nums[index - k])
        return False
