"""Split, reverse and join

With no argument, split cuts at runs of spaces and ignores those at the ends, so it
gives exactly the words. Joining them in reverse puts one space between neighbours and
none outside. This is what you would write at work, though it leaves the scanning to the
library.

Time O(n), for n characters: each is copied twice.
Space O(n): the list of words.
"""


class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(reversed(s.split()))
