"""Trade up from a tally

Write one I for each unit. Trade five of them for a V, two of those for an X, and so on
upwards. That leaves a numeral that only adds, so finish by rewriting its nines and
fours. A nine must go first, since its long form contains that of a four.

Time O(n), for the number n: the tally has n symbols.
Space O(n): the tally.
"""

TRADES = [
    ("IIIII", "V"),
    ("VV", "X"),
    ("XXXXX", "L"),
    ("LL", "C"),
    ("CCCCC", "D"),
    ("DD", "M"),
]
NINES = [("VIIII", "IX"), ("LXXXX", "XC"), ("DCCCC", "CM")]
FOURS = [("IIII", "IV"), ("XXXX", "XL"), ("CCCC", "CD")]


class Solution:
    def intToRoman(self, num: int) -> str:
        numeral = "I" * num
        for run, larger in TRADES + NINES + FOURS:
            numeral = numeral.replace(run, larger)
        return numeral
