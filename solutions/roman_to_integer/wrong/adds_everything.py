"""Your answers match code that adds every symbol, wherever it stands.
What tells IV apart from VI?
"""

VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


class Solution:
    def romanToInt(self, s: str) -> int:
        return sum(VALUES[symbol] for symbol in s)
