"""Your answers match code that never finds a palindrome longer than three.
When you ask about the inside of a substring, has that been worked out yet?
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        mirrored = [[False] * len(s) for _ in s]
        best = ""
        for i in range(len(s)):
            for j in range(i, len(s)):
                if s[i] == s[j] and (j - i < 3 or mirrored[i + 1][j - 1]):
                    mirrored[i][j] = True
                    best = max(best, s[i : j + 1], key=len)
        return best
