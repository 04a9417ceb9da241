"""Widen from each letter and each gap: every match is one more palindrome.

Time O(n²), space O(1).
"""


class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for centre in range(2 * len(s) - 1):
            left, right = centre // 2, (centre + 1) // 2
            while left >= 0 and right < len(s) and s[left] == s[right]:
                count += 1
                left -= 1
                right += 1
        return count
