"""Your answers match code that compares how many brackets and stars there are, wherever
they stand. What is wrong with ")("?
"""


class Solution:
    def checkValidString(self, s: str) -> bool:
        return abs(s.count("(") - s.count(")")) <= s.count("*")
