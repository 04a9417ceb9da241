"""Your answers match code that passes over a closing bracket that does not fit.
Can anything later in s make up for it?
"""

OPENER_OF = {")": "(", "]": "[", "}": "{"}


class Solution:
    def isValid(self, s: str) -> bool:
        opened = []
        for bracket in s:
            if bracket not in OPENER_OF:
                opened.append(bracket)
            elif opened and opened[-1] == OPENER_OF[bracket]:
                opened.pop()
        return not opened
