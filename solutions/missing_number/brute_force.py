"""Search for each number

Try 0, then 1, then 2, and search nums for each. The first candidate that is not
there is the answer, since only one number is missing. The loop stops at n at the
latest, because n items cannot cover n + 1 numbers. Each search starts afresh, and
learns nothing from the ones before it.

Time O(n²), for n items: up to n + 1 searches, each through the whole list.
Space O(1): it keeps one number.
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        candidate = 0
        while candidate in nums:
            candidate += 1
        return candidate
