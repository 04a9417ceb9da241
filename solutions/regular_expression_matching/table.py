"""Bottom-up table

Let ok[i][j] say whether the first j symbols of p describe the first i letters of s. The
last of those symbols decides which earlier cell to read. A symbol fits if it is the
last of those letters, or a dot.

    no star    take the letter         fits and ok[i - 1][j - 1]
    star       drop symbol and star    ok[i][j - 2]
               or take one and stay    its symbol fits and ok[i - 1][j]

ok[0][0] is true, and the last cell is the answer. The rest of row 0 is filled too,
since a* describes the empty string.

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
