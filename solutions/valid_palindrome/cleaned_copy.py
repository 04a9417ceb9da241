"""Clean, then compare with the reverse

Split the task in two. First make kept, a list of only the letters and digits of s, all
in lower case. Spaces, punctuation and capitals can then cause no more trouble. A
palindrome reads the same in both directions, so kept must equal its own reverse.

This is short and hard to get wrong. But it copies the text, and does so in full even
when the first and last letters already differ.

Time O(n), for n characters: one pass each to clean, to reverse and to compare.
Space O(n): the cleaned copy and its reverse.
"""


class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = [character for character in s.lower() if character.isalnum()]
        return kept == kept[::-1]
