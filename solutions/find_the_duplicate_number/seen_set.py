"""Hash set

Remember the values met so far in a set, and one look-up replaces the search
through earlier items. The first value that is already there is the answer. Say
this first in an interview, but it uses more space than the statement asks for.

Time O(n), for n + 1 items: one pass.
Space O(n): the set.
"""


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        seen = set()
        for value in nums:
            if value in seen:
                return value
            seen.add(value)
        raise ValueError("no value repeats")
