"""Keep only what counts, and compare that with its reverse.

Time O(n), space O(n).
"""


class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = [character for character in s.lower() if character.isalnum()]
        return kept == kept[::-1]
