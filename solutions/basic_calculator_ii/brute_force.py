"""One operation at a time

Split s into numbers and signs, and work as you would on paper. Go from left to right
and replace each * or / and its two numbers by their result. Then do the same for + and
-. Every replacement shifts the rest of both lists along.

Time O(n²), for n characters: each operation deletes from the middle of a list.
Space O(n): the numbers and signs.
"""

import re
from operator import add, floordiv, mul, sub


class Solution:
    def calculate(self, s: str) -> int:
        numbers = [int(digits) for digits in re.findall(r"\d+", s)]
        signs = re.findall(r"[-+*/]", s)
        for level in ({"*": mul, "/": floordiv}, {"+": add, "-": sub}):
            at = 0
            while at < len(signs):
                if signs[at] in level:
                    operation = level[signs.pop(at)]
                    numbers[at] = operation(numbers[at], numbers.pop(at + 1))
                else:
                    at += 1
        return numbers[0]
