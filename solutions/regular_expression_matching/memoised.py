"""Memoised recursion

Let matches(i, j) say whether p[j:] describes s[i:]. Both i and j start at 0. The symbol
p[j] fits if s has a letter at i, and the symbol is that letter or a dot. With no star
after it, it must fit, and both move on. With a star, either of two options may work,
and between them they cover every number of repeats.

    no star    take the letter         fits and matches(i + 1, j + 1)
    star       drop symbol and star    matches(i, j + 2)
               or take one and stay    fits and matches(i + 1, j)

When the pattern runs out, it is a match only if s has run out too. The end of s alone
settles nothing, since starred symbols can still be dropped. The result depends only on
i and j, and not on which stars took the earlier letters. So @cache keeps it, and each
pair is solved once.

Time O(m · n), for m letters in s and n symbols in p: constant work for each pair of i
and j.
Space O(m · n): the cache.
"""

from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def matches(i: int, j: int) -> bool:
            if j == len(p):
                return i == len(s)
            fits = i < len(s) and p[j] in (s[i], ".")
            if p[j + 1 : j + 2] == "*":
                return matches(i, j + 2) or (fits and matches(i + 1, j))
            return fits and matches(i + 1, j + 1)

        return matches(0, 0)
