"""Your answers match code that leaves a zero in front of the product.
Does a product always fill as many places as its two factors have together?
"""


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        if "0" in (num1, num2):
            return "0"
        columns = [0] * (len(num1) + len(num2))
        for i, a in enumerate(reversed(num1)):
            for j, b in enumerate(reversed(num2)):
                carry, columns[i + j] = divmod(columns[i + j] + int(a) * int(b), 10)
                columns[i + j + 1] += carry
        return "".join(map(str, reversed(columns)))
