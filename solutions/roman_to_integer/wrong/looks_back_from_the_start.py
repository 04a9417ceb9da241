"""Your answers match code that treats the last symbol as if it came before the first.
What does s[i - 1] read when i is 0?
"""

VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


class Solution:
    def romanToInt(self, s: str) -> int:
        total = 0
        for index in range(len(s)):
            previous, value = VALUES[s[index - 1]], VALUES[s[index]]
            total += value - 2 * previous if previous < value else value
        return total
