"""Your answers match code that only ever adds symbols up. How are the digits 4 and 9
written?
"""

SYMBOLS = {
    1000: "M",
    500: "D",
    100: "C",
    50: "L",
    10: "X",
    5: "V",
    1: "I",
}


class Solution:
    def intToRoman(self, num: int) -> str:
        pieces = []
        for value, symbol in SYMBOLS.items():
            count, num = divmod(num, value)
            pieces.append(symbol * count)
        return "".join(pieces)
