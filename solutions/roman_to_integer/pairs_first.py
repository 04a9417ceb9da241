"""A table of symbols and pairs

Treat the six pairs as symbols in their own right. A numeral is then a row of pieces
whose values simply add up. At each position, try the next two letters before the next
one, since the I of IV must not be read alone. At the last letter the slice is just
that letter, which is in the table too.

    MMCDXLVI  =  M + M + CD + XL + V + I

Time O(n), for n letters: each is read at most twice.
Space O(1): the table has 13 entries.
"""

SYMBOLS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
PAIRS = {"IV": 4, "IX": 9, "XL": 40, "XC": 90, "CD": 400, "CM": 900}
VALUES = SYMBOLS | PAIRS


class Solution:
    def romanToInt(self, s: str) -> int:
        total = at = 0
        while at < len(s):
            piece = s[at : at + 2]
            if piece not in VALUES:
                piece = s[at]
            total += VALUES[piece]
            at += len(piece)
        return total
