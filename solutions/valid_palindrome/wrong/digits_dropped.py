"""Your answers match code that ignores digits.
Which characters does the statement tell you to look at?
"""


class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = [character for character in s.lower() if character.isalpha()]
        return kept == kept[::-1]
