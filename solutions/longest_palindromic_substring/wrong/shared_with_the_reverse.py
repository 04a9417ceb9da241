"""Your answers match code that finds the longest piece shared by s and its
reverse. Must the piece and its mirror image be at the same place in s?
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        reverse, best = s[::-1], ""
        for start in range(len(s)):
            end = start + len(best) + 1
            while end <= len(s) and s[start:end] in reverse:
                best = s[start:end]
                end += 1
        return best
