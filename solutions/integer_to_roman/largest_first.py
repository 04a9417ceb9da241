"""Largest symbol first

Count the six pairs, such as IV and CM, as symbols of their own. Then a numeral is just
symbols that add up, in falling order. Take the largest as often as it fits, and go on
with the remainder. No place is begun until the one above is used up, and a pair is
always taken before four equal symbols could be.

Time O(1): there are 13 symbols to try.
Space O(1): a numeral has at most 15 letters.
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
            count, num = divmod(num, value)
            pieces.append(symbol * count)
        return "".join(pieces)
