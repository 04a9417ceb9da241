"""Your answers match code that loses the carry out of the highest column.
How many places does 9 times 9 need?
"""


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        columns = [0] * (len(num1) + len(num2) - 1)
        for i, a in enumerate(reversed(num1)):
            for j, b in enumerate(reversed(num2)):
                columns[i + j] += int(a) * int(b)
        carry = 0
        for place, total in enumerate(columns):
            carry, columns[place] = divmod(total + carry, 10)
        return "".join(map(str, reversed(columns))).lstrip("0") or "0"
