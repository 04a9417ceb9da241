"""Every substring: compare each with its reverse.

Time O(n³), space O(n).
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for start in range(len(s)):
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1] and len(piece) > len(best):
                    best = piece
        return best
