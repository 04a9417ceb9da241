"""One form for each digit

Every place writes its digit in the same way, and only the three symbols differ. So keep
the ten forms of the units, and swap their I, V and X for the symbols of the place. The
digits come off from the right, so each new piece goes in front.

Time O(1): there are four places.
Space O(1): a numeral has at most 15 letters.
"""

UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]


class Solution:
    def intToRoman(self, num: int) -> str:
        numeral = ""
        for symbols in ("IVX", "XLC", "CDM"):
            num, digit = divmod(num, 10)
            for_this_place = str.maketrans("IVX", symbols)
            numeral = UNITS[digit].translate(for_this_place) + numeral
        return "M" * num + numeral
