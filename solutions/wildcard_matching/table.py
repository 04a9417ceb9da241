"""Bottom-up table

Let fits[i][j] say whether the first j symbols of p describe the first i letters of s.
If the last of those symbols is a letter or "?", it must fit the last letter, and what
comes before both must match. If it is a star, either it is empty, or it takes the last
letter and may take more. Each pair of lengths is settled once, from shorter ones.

Time O(m · n), for m letters and n symbols: one entry for each pair.
Space O(m · n): the table, though only two rows are in use at a time.
"""


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        fits = [[False] * (len(p) + 1) for _ in range(len(s) + 1)]
        fits[0][0] = True
        for i in range(len(s) + 1):
            for j in range(1, len(p) + 1):
                if p[j - 1] == "*":
                    fits[i][j] = fits[i][j - 1] or (i > 0 and fits[i - 1][j])
                elif i > 0 and p[j - 1] in (s[i - 1], "?"):
                    fits[i][j] = fits[i - 1][j - 1]
        return fits[-1][-1]
