"""Bottom-up table

Let ok[i][j] say whether the first j symbols of p describe the first i letters of s. A
letter or a dot must fit the last letter, after the diagonal cell. A star can drop its
symbol, which is the cell two to the left. Or its symbol takes the last letter, after
the cell above. Row 0 is filled too, since a* describes the empty string. No recursion
is needed.

          a  *  b
       x  .  x  .
    a  .  x  x  .
    a  .  .  x  .
    b  .  .  .  x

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
