"""Your answers match code that leaves out the last symbol of the numeral.
If your loop stops early so that it can look ahead, what counts that symbol?
"""

VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


class Solution:
    def romanToInt(self, s: str) -> int:
        total = 0
        for index in range(len(s) - 1):
            value = VALUES[s[index]]
            total += -value if value < VALUES[s[index + 1]] else value
        return total
