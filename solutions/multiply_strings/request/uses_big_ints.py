"""This passes, but it holds the whole product in one int, and the statement asks you not to.
How would you multiply the two on paper, a digit at a time?
"""


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        return str(int(num1) * int(num2))
