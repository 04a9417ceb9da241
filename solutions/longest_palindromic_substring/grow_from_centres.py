"""From each character and each gap, walk outwards while the two sides match.

Time O(n²), space O(1) beyond the answer.
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for centre in range(len(s)):
            for left, right in (centre, centre), (centre, centre + 1):
                while left >= 0 and right < len(s) and s[left] == s[right]:
                    left -= 1
                    right += 1
                if right - left - 1 > len(best):
                    best = s[left + 1 : right]
        return best
