"""Your answers match code that rounds a negative quotient down.
What does // do with a term that is being subtracted?
"""

import re


class Solution:
    def calculate(self, s: str) -> int:
        terms = []
        for sign, digits in re.findall(r"([-+*/]) *(\d+)", "+" + s):
            if sign in "+-":
                terms.append(int(sign + digits))
            elif sign == "*":
                terms[-1] *= int(digits)
            else:
                terms[-1] //= int(digits)
        return sum(terms)
