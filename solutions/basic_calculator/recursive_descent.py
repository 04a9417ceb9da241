"""Recursive descent

A bracket holds a smaller problem of the same kind, so let a recursive call read it. All
the calls share one iterator over the text. A call reads up to its own closing bracket
and returns the value, and its caller carries on from there, as if it had just read a
number. Nothing is searched for or read twice.

Time O(n), for n characters: each is read by one call.
Space O(d), for brackets that nest d deep: one call for each that is open.
"""


class Solution:
    def calculate(self, s: str) -> int:
        symbols = iter(s)

        def read_sum() -> int:
            total, sign, number = 0, 1, 0
            for symbol in symbols:
                if symbol.isdigit():
                    number = 10 * number + int(symbol)
                elif symbol in "+-":
                    total += sign * number
                    sign, number = (1 if symbol == "+" else -1), 0
                elif symbol == "(":
                    number = read_sum()
                elif symbol == ")":
                    break
            return total + sign * number

        return read_sum()
