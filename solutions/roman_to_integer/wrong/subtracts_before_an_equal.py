"""Your answers match code that subtracts a symbol when the next one is the same.
What is XX worth?
"""

VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


class Solution:
    def romanToInt(self, s: str) -> int:
        total = VALUES[s[-1]]
        for index in range(len(s) - 1):
            value = VALUES[s[index]]
            total += value if value > VALUES[s[index + 1]] else -value
        return total
