"""Euclid's algorithm on the strings

Nothing needs to be guessed. If a block tiles both strings, the longer starts with the
shorter, and the block also tiles what is left when that start is cut off. The reverse
holds too, so the cut keeps the same common blocks. Go on until one string is empty, and
the other is the answer. If a cut is ever impossible, there is no block.

    HAHAHAHAHA  HAHAHA
    HAHA        HAHAHA
    HAHA        HA
    HA          HA         one more cut leaves only HA

Time O((m + n)²), for lengths m and n: a cut may remove one letter and copy the rest.
Space O(m + n): for the copies.
"""


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        while str1 and str2:
            if len(str1) < len(str2):
                str1, str2 = str2, str1
            if not str1.startswith(str2):
                return ""
            str1 = str1[len(str2) :]
        return str2
