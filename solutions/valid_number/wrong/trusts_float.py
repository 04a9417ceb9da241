"""Your answers match code that accepts whatever float accepts. Does float take any text
that has no digits at all?
"""


class Solution:
    def isNumber(self, s: str) -> bool:
        try:
            float(s)
        except ValueError:
            return False
        return True
