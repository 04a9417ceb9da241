"""Your answers match code that has a short form for each 4, but writes a 9 as five and
four. What does the statement give for 9?
"""

SYMBOLS = {
    1000: "M",
    500: "D",
    400: "CD",
    100: "C",
    50: "L",
    40: "XL",
    10: "X",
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
