"""Delete pairs until none is left

A "(" with a ")" right after it is a finished pair, and deleting it changes nothing for
the other brackets. Repeat until there is none. What remains is some closing brackets
and then some opening ones, and each of them needs a partner of its own.

Time O(n²), for n characters: each pass may delete only one pair.
Space O(n): each pass makes a new string.
"""


class Solution:
    def minAddToMakeValid(self, s: str) -> int:
        while "()" in s:
            s = s.replace("()", "")
        return len(s)
