"""Your answers match code that has short forms for 4 and 9 in the units alone. How are
those digits written in the other places?
"""

SYMBOLS = {
    1000: "M",
    500: "D",
    100: "C",
    50: "L",
    10: "X",
    9: "IX",
    5: "V",
    4: "IV",
    1: "I",
}


class Solution:
    def intToRoman(self, num: int) -> str:
        pieces = []
        for value, symbol in SYMBOLS.items():
            count, num = divmod(num, value)
            pieces.append(symbol * count)
        return "".join(pieces)
