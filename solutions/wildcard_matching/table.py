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

        def entry(i: int, j: int) -> bool:
            if j == 0:
                return i == 0
            letter, symbol = s[i - 1 : i], p[j - 1]
            if letter == "":
                return symbol == "*" and fits[i][j - 1]
            if symbol == "*":
                return any([fits[i][j - 1], fits[i - 1][j]])
            return all([symbol in (letter, "?"), fits[i - 1][j - 1]])

        for i in range(len(s) + 1):
            for j in range(len(p) + 1):
                fits[i][j] = entry(i, j)
        return fits[-1][-1]
