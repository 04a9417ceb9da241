"""Your answers match code that expects something to be open at every closing bracket.
What is open when s begins with "]"?
"""

OPENER_OF = {")": "(", "]": "[", "}": "{"}


class Solution:
    def isValid(self, s: str) -> bool:
        opened = []
        for bracket in s:
            if bracket not in OPENER_OF:
                opened.append(bracket)
            elif opened.pop() != OPENER_OF[bracket]:
                return False
        return not opened
