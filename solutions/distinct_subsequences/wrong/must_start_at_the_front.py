"""Your answers match code that counts only the ways that keep the first letter of s. In
how many ways can a longer prefix of s spell the empty string?
"""


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [[0] * (len(t) + 1) for _ in range(len(s) + 1)]
        ways[0][0] = 1
        for i, letter in enumerate(s, 1):
            for j, wanted in enumerate(t, 1):
                ways[i][j] = ways[i - 1][j]
                if letter == wanted:
                    ways[i][j] += ways[i - 1][j - 1]
        return ways[-1][-1]
