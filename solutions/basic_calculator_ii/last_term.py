"""A total and the last term

Only the top of the stack of terms ever changes, and the rest are just added up in the
end. So add them up at once, and keep the last term apart, where a * or / can still
reach it. A + or - closes that term and starts the next.

Time O(n), for n characters: each is read once.
Space O(1): a total, a term, a number and a sign.
"""

from itertools import chain


class Solution:
    def calculate(self, s: str) -> int:
        total = term = number = 0
        sign = "+"
        for character in chain(s, "+"):
            if character.isdigit():
                number = 10 * number + int(character)
            elif character != " ":
                if sign == "*":
                    term *= number
                elif sign == "/":
                    term = int(term / number)
                else:
                    total += term
                    term = number if sign == "+" else -number
                sign, number = character, 0
        return total + term
