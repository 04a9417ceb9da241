"""Bottom-up table

Let ok[i][j] say whether the first j symbols of p describe the first i letters of s.
ok[0][0] is true, and the last cell is the answer. If the last symbol is a letter or a
dot, it must fit the last letter, and the rest must match: ok[i - 1][j - 1]. If it is a
star, drop it with its symbol: ok[i][j - 2]. Or, if that symbol fits the last letter,
let it take that and stay: ok[i - 1][j]. Row 0 is filled too, since a* describes the
empty string.

          a  *  b      p = "a*b" across, s = "aab" down
       T  -  T  -      T is true
    a  -  T  T  -
    a  -  -  T  -
    b  -  -  -  T

Time O(m · n), for m letters in s and n symbols in p: constant work for each cell.
Space O(m · n): a cell for each pair of prefixes.
"""


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        ok = [[False] * (len(p) + 1) for _ in range(len(s) + 1)]
        ok[0][0] = True
        for i in range(len(s) + 1):
            for j, symbol in enumerate(p, 1):
                if symbol == "*":
                    fits = i > 0 and p[j - 2] in (s[i - 1], ".")
                    ok[i][j] = ok[i][j - 2] or (fits and ok[i - 1][j])
                elif i > 0 and symbol in (s[i - 1], "."):
                    ok[i][j] = ok[i - 1][j - 1]
        return ok[-1][-1]
