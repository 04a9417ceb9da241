"""Your answers match code that leaves out the last term of the sum. What makes you add a
term when no sign follows it?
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
                total, sign = 0, 1
            elif symbol == ")":
                number = total + sign * number
                total, sign = saved.pop()
        return total
