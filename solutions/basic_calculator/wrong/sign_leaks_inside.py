"""Your answers match code that applies the minus before a bracket to its first term as
well. With which sign should a new bracket begin?
"""


class Solution:
    def calculate(self, s: str) -> int:
        saved: list[tuple[int, int]] = []
        total, sign, number = 0, 1, 0
        for symbol in s:
            if symbol.isdigit():
                number = 10 * number + int(symbol)
            elif symbol in "+-":
                total += sign * number
                sign, number = (1 if symbol == "+" else -1), 0
            elif symbol == "(":
                saved.append((total, sign))
                total = 0
            elif symbol == ")":
                number = total + sign * number
                total, sign = saved.pop()
        return total + sign * number
