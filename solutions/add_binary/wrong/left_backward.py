"""Your answers match code that returns the digits in the order in which it worked them
out. Which end of the sum did you find first?
"""


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        return f"{int(a, 2) + int(b, 2):b}"[::-1]
