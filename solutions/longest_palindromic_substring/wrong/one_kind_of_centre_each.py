"""Your answers match code that grows only from the gap when two neighbours
are equal. Where is the centre of "ccc"?
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for centre in range(len(s)):
            left = right = centre
            if centre + 1 < len(s) and s[centre] == s[centre + 1]:
                right += 1
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left, right = left - 1, right + 1
            best = max(best, s[left + 1 : right], key=len)
        return best
