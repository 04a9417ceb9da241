"""Try every deletion

Delete each letter in turn, and compare what is left with its reverse. A string that is
a palindrome already needs no test of its own, since it stays one when a middle letter
goes. Most of these deletions are nowhere near the letters that fail to match.

Time O(n²), for n letters: n tests of O(n) each.
Space O(n): the shortened copy.
"""


class Solution:
    def validPalindrome(self, s: str) -> bool:
        for i in range(len(s)):
            rest = s[:i] + s[i + 1 :]
            if rest == rest[::-1]:
                return True
        return False
