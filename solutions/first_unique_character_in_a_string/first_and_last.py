"""First and last place of each letter

A letter occurs once exactly when its first place is also its last. So ask that about
each of the 26 letters, and not about each position. Search from both ends, keep the
places at which the two searches agree, and take the smallest of them.

Time O(n), for n letters: at most 52 searches, whatever the length.
Space O(1): at most 26 places.
"""

from string import ascii_lowercase


class Solution:
    def firstUniqChar(self, s: str) -> int:
        alone = []
        for letter in ascii_lowercase:
            first = s.find(letter)
            if first != -1 and first == s.rfind(letter):
                alone.append(first)
        return min(alone, default=-1)
