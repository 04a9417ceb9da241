"""Hash set of unpaired letters

The counts say more than is needed: all that matters is whether each is odd. Keep a set
of the letters that are waiting for a partner. A second copy takes its letter out again.
At the end the set has one tile for each odd count. One of those can be the middle, and
the others are the only tiles lost.

Time O(n), for n letters: one pass.
Space O(1): at most 52 letters wait.
"""


class Solution:
    def longestPalindrome(self, s: str) -> int:
        waiting: set[str] = set()
        for letter in s:
            if letter in waiting:
                waiting.remove(letter)
            else:
                waiting.add(letter)
        return len(s) - max(0, len(waiting) - 1)
