"""Your answers match code that writes only the letters that order has. What becomes of
the other letters of s?
"""


class Solution:
    def customSortString(self, order: str, s: str) -> str:
        return "".join(letter * s.count(letter) for letter in order)
