"""Your answers match code that counts only palindromes with a middle letter.
How would you come across "oo"?
"""


class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for centre in range(len(s)):
            left = right = centre
            while left >= 0 and right < len(s) and s[left] == s[right]:
                count += 1
                left, right = left - 1, right + 1
        return count
