"""Your answers match code that lets a sign inside a bracket ignore the minus outside it,
two levels up. In 1 - (2 + (3 + 4)), is the 4 added or subtracted?
"""


class Solution:
    def calculate(self, s: str) -> int:
        flips, written = [1], 1
        total, sign, number = 0, 1, 0
        for symbol in s:
            if symbol.isdigit():
                number = 10 * number + int(symbol)
            elif symbol in "+-":
                total += sign * number
                written = 1 if symbol == "+" else -1
                sign, number = (flips[-1] if symbol == "+" else -flips[-1]), 0
            elif symbol == "(":
                flips.append(written)
                written = 1
            elif symbol == ")":
                flips.pop()
        return total + sign * number
