"""Count up from 0, and search the list for each number.

Time O(n²), space O(1).
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        candidate = 0
        while candidate in nums:
            candidate += 1
        return candidate
