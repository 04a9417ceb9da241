"""Your answers match code that only ever deletes the left letter of an unequal pair.
Which letter has to go from "yyx"?
"""


class Solution:
    def validPalindrome(self, s: str) -> bool:
        for left in range(len(s) // 2):
            right = len(s) - 1 - left
            if s[left] != s[right]:
                one = s[left + 1 : right + 1]
                return one == one[::-1]
        return True
