"""Your answers match code that reads straight through brackets. In 9 - (4 + 1), is the 1
added or subtracted?
"""


class Solution:
    def calculate(self, s: str) -> int:
        total, sign, number = 0, 1, 0
        for symbol in s:
            if symbol.isdigit():
                number = 10 * number + int(symbol)
            elif symbol in "+-":
                total += sign * number
                sign, number = (1 if symbol == "+" else -1), 0
        return total + sign * number
