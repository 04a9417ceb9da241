"""Your answers match code that takes 1 away at the start, and then uses plain base 26.
Does A stand for 0 in the front letters, any more than in the last?
"""


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        number, name = columnNumber - 1, ""
        while number:
            number, index = divmod(number, 26)
            name = chr(ord("A") + index) + name
        return name or "A"
