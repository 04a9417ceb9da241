"""This passes, but it uses +, - or a function that adds, and the statement asks you
not to. Which bit operations give the digit and the carry when two binary digits are
added?
"""


class Solution:
    def getSum(self, a: int, b: int) -> int:
        return a + b
