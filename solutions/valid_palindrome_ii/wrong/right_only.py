"""Your answers match code that only ever deletes the right letter of an unequal pair.
Which letter has to go from "xyy"?
"""


class Solution:
    def validPalindrome(self, s: str) -> bool:
        for left in range(len(s) // 2):
            right = len(s) - 1 - left
            if s[left] != s[right]:
                one = s[left:right]
                return one == one[::-1]
        return True
