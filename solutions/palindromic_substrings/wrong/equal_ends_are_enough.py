"""Your answers match code that counts every substring whose two ends are equal.
What has to be true of the letters between them?
"""


class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for centre in range(2 * len(s) - 1):
            left, right = centre // 2, (centre + 1) // 2
            while left >= 0 and right < len(s):
                if s[left] == s[right]:
                    count += 1
                left, right = left - 1, right + 1
        return count
