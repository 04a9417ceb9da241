"""Crossing letters out

Do it as you would on paper. For each letter of s, find a copy in t and cross it out, so
that it cannot be used again. Equal letters are interchangeable, so it never matters
which copy you take. unused holds the letters of t that remain. The words are anagrams
if no search fails and nothing is left at the end.

Time O(n²), for words of n letters: each letter may search all of unused.
Space O(n): for the list of unused letters.
"""


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        unused = list(t)
        for letter in s:
            if letter not in unused:
                return False
            unused.remove(letter)
        return not unused
