"""Your answers match code that gives a pair the value of its second symbol.
By the time you reach the V of IV, what have you already done with the I?
"""

VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


class Solution:
    def romanToInt(self, s: str) -> int:
        total = previous = 0
        for symbol in s:
            value = VALUES[symbol]
            total += value - previous if previous < value else value
            previous = value
        return total
