"""Your answers match code that lets s have letters to spare.
Once t is spelled out, what may be left of s?
"""

from collections import Counter


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        stock = Counter(s)
        for letter in t:
            if stock[letter] == 0:
                return False
            stock[letter] -= 1
        return True
