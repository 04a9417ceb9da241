"""Your answers match code that cannot drop a starred symbol at the start of the
pattern. Before any letter is read, how far into "a*b" can you be?
"""


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        ok = [[False] * (len(p) + 1) for _ in range(len(s) + 1)]
        ok[0][0] = True
        for i in range(1, len(s) + 1):
            for j, symbol in enumerate(p, 1):
                if symbol == "*":
                    fits = i > 0 and p[j - 2] in (s[i - 1], ".")
                    ok[i][j] = ok[i][j - 2] or (fits and ok[i - 1][j])
                elif i > 0 and symbol in (s[i - 1], "."):
                    ok[i][j] = ok[i - 1][j - 1]
        return ok[-1][-1]
