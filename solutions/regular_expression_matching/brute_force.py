"""Plain recursion

Let matches(i, j) say whether p[j:] describes s[i:]. A symbol with no star must fit the
next letter. A symbol with a star is either dropped, or takes one letter and stays,
which covers every number of repeats. With several stars, the same i and j are reached
by every way of sharing out the letters, and solved each time.

Time O(2ᵐ⁺ⁿ), for m letters in s and n symbols in p: calls branch in two, up to m + n
deep.
Space O(m + n): the call stack.
"""


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        def matches(i: int, j: int) -> bool:
            if j == len(p):
                return i == len(s)
            fits = i < len(s) and p[j] in (s[i], ".")
            if p[j + 1 : j + 2] == "*":
                return matches(i, j + 2) or (fits and matches(i + 1, j))
            return fits and matches(i + 1, j + 1)

        return matches(0, 0)
