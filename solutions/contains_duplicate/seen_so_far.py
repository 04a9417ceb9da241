"""Remember each value, and stop at the first that is known already.

Time O(n), space O(n).
"""


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen: set[int] = set()
        for value in nums:
            if value in seen:
                return True
            seen.add(value)
        return False
