"""Stack of signs

With only + and -, every number is in the end either added or subtracted. A minus before
a bracket flips each sign inside it. So keep one total, and a stack that says for each
open bracket whether its contents are flipped (-1) or not (1). A number's true sign is
the one written before it, times the top of the stack.

    20 - (6 - (1 + 3)) + 5   =   20 - 6 + 1 + 3 + 5

Time O(n), for n characters: constant work for each.
Space O(d), for brackets that nest d deep: a sign for each that is open.
"""


class Solution:
    def calculate(self, s: str) -> int:
        flips = [1]
        total, sign, number = 0, 1, 0
        for symbol in s:
            if symbol.isdigit():
                number = 10 * number + int(symbol)
            elif symbol in "+-":
                total += sign * number
                sign, number = (flips[-1] if symbol == "+" else -flips[-1]), 0
            elif symbol == "(":
                flips.append(sign)
            elif symbol == ")":
                flips.pop()
        return total + sign * number
