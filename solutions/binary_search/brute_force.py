"""Linear scan

Read the items from left to right, and stop at the one that equals target. If the list
runs out, target is not there. This is right for a list in any order, and that is its
weakness: each comparison rules out just one item.

Time O(n), for n items: it may read them all.
Space O(1): it keeps one index.
"""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        for index, value in enumerate(nums):
            if value == target:
                return index
        return -1
