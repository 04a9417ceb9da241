"""Your answers match code that returns an empty string when the product is zero.
What is left of "000" once the zeros in front are gone?
"""


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        columns = [0] * (len(num1) + len(num2))
        for i, a in enumerate(reversed(num1)):
            for j, b in enumerate(reversed(num2)):
                carry, columns[i + j] = divmod(columns[i + j] + int(a) * int(b), 10)
                columns[i + j + 1] += carry
        return "".join(map(str, reversed(columns))).lstrip("0")
