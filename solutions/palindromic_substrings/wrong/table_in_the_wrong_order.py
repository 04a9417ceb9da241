"""Your answers match code that misses every palindrome of four letters or more.
Which entry does a long substring rely on, and when is that one filled in?
"""


class Solution:
    def countSubstrings(self, s: str) -> int:
        mirrored = [[False] * len(s) for _ in s]
        for i in range(len(s)):
            for j in range(i, len(s)):
                mirrored[i][j] = s[i] == s[j] and (j - i < 3 or mirrored[i + 1][j - 1])
        return sum(map(sum, mirrored))
