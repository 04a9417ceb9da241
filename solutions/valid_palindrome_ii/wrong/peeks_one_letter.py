"""Your answers match code that chooses its deletion by looking one letter ahead.
In "abbab", both choices pass that look. What if the first one fails later?
"""


class Solution:
    def validPalindrome(self, s: str) -> bool:
        for left in range(len(s) // 2):
            right = len(s) - 1 - left
            if s[left] != s[right]:
                one, other = s[left + 1 : right + 1], s[left:right]
                rest = one if s[left + 1] == s[right] else other
                return rest == rest[::-1]
        return True
