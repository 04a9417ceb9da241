"""Your answers match code that removes the zeros at the end of the product too.
Which zeros of "0100" change its value?
"""


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        columns = [0] * (len(num1) + len(num2))
        for i, a in enumerate(reversed(num1)):
            for j, b in enumerate(reversed(num2)):
                carry, columns[i + j] = divmod(columns[i + j] + int(a) * int(b), 10)
                columns[i + j + 1] += carry
        return "".join(map(str, reversed(columns))).strip("0") or "0"
