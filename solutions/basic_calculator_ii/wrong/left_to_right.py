"""Your answers match code that applies every sign in the order that it comes.
Which signs should go first?
"""

import re


class Solution:
    def calculate(self, s: str) -> int:
        value = 0
        for sign, digits in re.findall(r"([-+*/]) *(\d+)", "+" + s):
            if sign in "+-":
                value += int(sign + digits)
            elif sign == "*":
                value *= int(digits)
            else:
                value = int(value / int(digits))
        return value
