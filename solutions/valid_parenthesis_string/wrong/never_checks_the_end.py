"""Your answers match code that makes sure that each ")" has a partner, and nothing
more. What may still be waiting when s ends?
"""


class Solution:
    def checkValidString(self, s: str) -> bool:
        most = 0
        for mark in s:
            most += -1 if mark == ")" else 1
            if most < 0:
                return False
        return True
