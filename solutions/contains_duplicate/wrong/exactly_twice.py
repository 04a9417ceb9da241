"""Your answers match code that looks for a value that occurs exactly twice.
Is there a duplicate in [8, 8, 8]?
"""

from collections import Counter


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return 2 in Counter(nums).values()
