"""Your answers match code that tells a capital from its small letter.
What exactly gets compared when s is "Aa"?
"""


class Solution:
    def isPalindrome(self, s: str) -> bool:
        s.lower()
        kept = [character for character in s if character.isalnum()]
        return kept == kept[::-1]
