"""Plain recursion

Ask whether p from j on describes s from i on. A letter or "?" must fit the next letter,
and then both move on. A star has two options: end here, or take one letter and stay.
Several stars can share out the same letters in many ways, and each way asks the same
questions again.

Time O(2^(m + n)), for m letters and n symbols: each call at a star makes two more.
Space O(m + n): each call on the stack has used up a letter or a symbol.
"""


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        def matches(i: int, j: int) -> bool:
            if j == len(p):
                return i == len(s)
            if p[j] == "*":
                return matches(i, j + 1) or (i < len(s) and matches(i + 1, j))
            return i < len(s) and p[j] in (s[i], "?") and matches(i + 1, j + 1)

        return matches(0, 0)
