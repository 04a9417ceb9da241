"""Your answers match code that uses a number only when it meets the sign after it.
Does every number have one?
"""

import re


class Solution:
    def calculate(self, s: str) -> int:
        terms = []
        for sign, digits in re.findall(r"([-+*/]) *(\d+)", "+" + s)[:-1]:
            if sign in "+-":
                terms.append(int(sign + digits))
            elif sign == "*":
                terms[-1] *= int(digits)
            else:
                terms[-1] = int(terms[-1] / int(digits))
        return sum(terms)
