"""Stack of totals and signs

Add up as you read: total has the finished terms, and sign and number make the term in
hand. A digit extends number. A + or - finishes the term, by adding sign × number to
total, and starts the next. A leading minus just finishes a term of 0. Finishing the
last term gives the answer.

At an opening bracket, push total and sign on the stack saved, and start a new sum. At
the closing one, that sum becomes the number in hand, and the saved pair comes back.
Brackets close in the reverse of the order in which they opened, so the right pair is
always on top.

    read so far       saved              total  sign  number
    20-(              (20,-)               0     +      0
    20-(6-(1+3        (20,-) (6,-)         1     +      3
    20-(6-(1+3)       (20,-)               6     -      4
    20-(6-(1+3))                          20     -      2

Time O(n), for n characters: constant work for each.
Space O(d), for brackets that nest d deep: a pair for each that is open.
"""


class Solution:
    def calculate(self, s: str) -> int:
        saved: list[tuple[int, int]] = []
        total, sign, number = 0, 1, 0
        for symbol in s:
            if symbol.isdigit():
                number = 10 * number + int(symbol)
            elif symbol in "+-":
                total += sign * number
                sign, number = (1 if symbol == "+" else -1), 0
            elif symbol == "(":
                saved.append((total, sign))
                total, sign = 0, 1
            elif symbol == ")":
                number = total + sign * number
                total, sign = saved.pop()
        return total + sign * number
