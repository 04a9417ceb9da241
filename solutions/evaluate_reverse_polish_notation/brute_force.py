"""Reduce the first operator

The first operator has only numbers before it, so the two just before it are its
operands. Replace those three tokens with their result. That leaves a shorter expression
with the same value, so repeat until one number is left. Each round searches from the
start, past numbers that it has already seen.

    2 8 3 - *    ->    2 5 *    ->    10

Time O(n²), for n tokens: about n / 2 rounds, each with a search and a shift.
Space O(1): tokens is changed in place.
"""

from operator import add, mul, sub


def divide(left: int, right: int) -> int:
    return int(left / right)  # towards zero, unlike //


OPERATIONS = {"+": add, "-": sub, "*": mul, "/": divide}


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        while len(tokens) > 1:
            at = 0
            while tokens[at] not in OPERATIONS:
                at += 1
            left, right = int(tokens[at - 2]), int(tokens[at - 1])
            value = OPERATIONS[tokens[at]](left, right)
            tokens[at - 2 : at + 1] = [str(value)]
        return int(tokens[0])
