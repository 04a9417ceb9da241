"""Linear scan

Compare target with each item in turn, and return the index of the one that matches.
If the list runs out, target is not there. That is right for a list in any order, so
the rotation does not matter. But each comparison rules out only one item, so it
misses the O(log n) that the statement asks for.

Time O(n), for n items: it may read them all.
Space O(1): it keeps one index.
"""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        for index, value in enumerate(nums):
            if value == target:
                return index
        return -1
