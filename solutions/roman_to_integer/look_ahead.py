"""Subtract before a larger symbol

The six pairs need no table. They are the only places in a valid numeral where a symbol
comes before a larger one, and each is worth its second symbol less its first. So every
symbol can be settled alone: subtract it if the next one is larger, and else add it. The
last symbol has no next one, and is always added.

      M     C     D    X    L   V   I
    1000  -100  +500  -10  +50  +5  +1   =  1446

Time O(n), for n symbols: each is compared with one neighbour.
Space O(1): a total, and a table of seven entries.
"""

VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


class Solution:
    def romanToInt(self, s: str) -> int:
        total = 0
        for index, symbol in enumerate(s):
            value = VALUES[symbol]
            if index + 1 < len(s) and value < VALUES[s[index + 1]]:
                total -= value
            else:
                total += value
        return total
