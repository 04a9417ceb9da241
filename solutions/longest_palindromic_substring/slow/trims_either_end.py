"""It reaches the same substring once for every order of trimming its two sides."""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        if s == s[::-1]:
            return s
        return max(self.longestPalindrome(s[:-1]), self.longestPalindrome(s[1:]), key=len)
