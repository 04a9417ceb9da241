"""Your answers match code that compares only how many brackets of each kind there are.
Can an opening bracket pair with a closing one that comes before it?
"""


class Solution:
    def minAddToMakeValid(self, s: str) -> int:
        return abs(s.count("(") - s.count(")"))
