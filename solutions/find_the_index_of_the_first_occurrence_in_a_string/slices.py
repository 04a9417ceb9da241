"""Compare a slice at each start

A match has the length of the needle, so cut out that many letters at each start, and
compare. Starts are tried from the left, which makes the first match the earliest. The
work is of the same order as a loop over the letters, but Python copies and compares a
slice far more quickly.

Time O(n · m), for a haystack of n letters and a needle of m: each start copies m
letters.
Space O(m): one slice at a time.
"""


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        width = len(needle)
        for start in range(len(haystack) - width + 1):
            if haystack[start : start + width] == needle:
                return start
        return -1
