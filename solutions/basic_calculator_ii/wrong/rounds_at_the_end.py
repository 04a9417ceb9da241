"""Your answers match code that keeps fractions until the very end.
When does the statement say that a fraction is dropped?
"""

import re


class Solution:
    def calculate(self, s: str) -> int:
        terms: list[float] = []
        for sign, digits in re.findall(r"([-+*/]) *(\d+)", "+" + s):
            if sign in "+-":
                terms.append(int(sign + digits))
            elif sign == "*":
                terms[-1] *= int(digits)
            else:
                terms[-1] /= int(digits)
        return int(sum(terms))
