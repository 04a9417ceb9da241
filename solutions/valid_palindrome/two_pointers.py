"""Close in from both ends, stepping over whatever is not a letter or digit.

Time O(n), space O(1).
"""


class Solution:
    def isPalindrome(self, s: str) -> bool:
        left, right = 0, len(s) - 1
        while left < right:
            if not s[left].isalnum():
                left += 1
            elif not s[right].isalnum():
                right -= 1
            elif s[left].lower() == s[right].lower():
                left, right = left + 1, right - 1
            else:
                return False
        return True
