"""This passes, but it has Python work out the value, and the statement asks you not to. What
would you need to remember in case the next sign is * or /?
"""


class Solution:
    def calculate(self, s: str) -> int:
        return int(eval(s.replace("/", "//")))
