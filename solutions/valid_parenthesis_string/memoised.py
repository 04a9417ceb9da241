"""Top-down dynamic programming

Many readings of the stars arrive at the same index with the same number of brackets
open, and from there on they have the same fate. So cache the answer for each such pair,
and the three-way branching is paid for only once for each.

Time O(n²), for n characters: n indices, each with up to n open counts.
Space O(n²): the cache.
"""

from functools import cache


class Solution:
    def checkValidString(self, s: str) -> bool:
        changes = {"(": [1], ")": [-1], "*": [0, -1, 1]}

        @cache
        def balances(index: int, opened: int) -> bool:
            if opened < 0 or index == len(s):
                return opened == 0
            counts = [opened + change for change in changes[s[index]]]
            return any(balances(index + 1, count) for count in counts)

        return balances(0, 0)
