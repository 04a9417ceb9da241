"""This passes, but it has Python work out the sum, and the statement asks you not to. What
would you need to remember when a bracket opens?
"""


class Solution:
    def calculate(self, s: str) -> int:
        return int(eval(s))
