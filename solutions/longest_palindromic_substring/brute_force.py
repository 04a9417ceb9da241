"""Every substring

A substring is fixed by its start and its end, so try them all. Compare each with its
reverse, and keep the longest that is the same both ways. Nothing is skipped, so the
answer is right. But each test starts from scratch, even when the substring just
inside has already failed, which means that this one must fail too.

Time O(n³), for n characters: about n²/2 substrings, each copied and compared.
Space O(n): it holds a substring and its reverse.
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
