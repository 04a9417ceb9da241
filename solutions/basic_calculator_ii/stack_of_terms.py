"""Stack of terms

The value is a sum of terms, each a chain of * and /. When a number ends, the sign
before it says what to do: + and - start a new term, and * and / change the latest one,
which is on top of the stack. Adding is put off to the end, which gives it the lower
priority. A term may be negative, so int() does the rounding: // would round it down.

Time O(n), for n characters: each is read once.
Space O(n): the stack holds every term.
"""


class Solution:
    def calculate(self, s: str) -> int:
        terms = []
        sign, number = "+", 0
        for character in s + "+":
            if character.isdigit():
                number = 10 * number + int(character)
            elif character != " ":
                if sign == "+":
                    terms.append(number)
                elif sign == "-":
                    terms.append(-number)
                elif sign == "*":
                    terms[-1] *= number
                else:
                    terms[-1] = int(terms[-1] / number)
                sign, number = character, 0
        return sum(terms)
