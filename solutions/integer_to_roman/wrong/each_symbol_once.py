"""Your answers match code that writes each symbol at most once. What if it still fits
into what is left?
"""

SYMBOLS = {
    1000: "M",
    900: "CM",
    500: "D",
    400: "CD",
    100: "C",
    90: "XC",
    50: "L",
    40: "XL",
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
            if num >= value:
                num -= value
                pieces.append(symbol)
        return "".join(pieces)
