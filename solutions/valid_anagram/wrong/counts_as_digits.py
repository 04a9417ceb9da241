"""Your answers match code that packs the letter counts into one number, as its digits.
What happens to a digit when its count reaches the base?
"""

from collections import Counter


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        def packed(word: str) -> int:
            return sum(count << 8 * (ord(letter) - 97) for letter, count in Counter(word).items())

        return len(s) == len(t) and packed(s) == packed(t)
