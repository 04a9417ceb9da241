"""Hash set

The order is not needed, only whether each number is there. Put the items in a set, and
try 1, 2, 3 and so on with one look-up each. That meets the target for time, but the set
is the extra space that the statement asks you to do without.

Time O(n), for n items: at most n + 1 look-ups.
Space O(n): the set.
"""


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        present = set(nums)
        wanted = 1
        while wanted in present:
            wanted += 1
        return wanted
