"""Your answers match code that accepts brackets that are never closed.
What must be true when you reach the end of s?
"""

OPENER_OF = {")": "(", "]": "[", "}": "{"}


class Solution:
    def isValid(self, s: str) -> bool:
        opened = []
        for bracket in s:
            if bracket not in OPENER_OF:
                opened.append(bracket)
            elif not opened or opened.pop() != OPENER_OF[bracket]:
                return False
        return True
