"""Your answers match code that turns every star into a bracket. What is the third thing
that a star can be?
"""


class Solution:
    def checkValidString(self, s: str) -> bool:
        counts = {0}
        for mark in s:
            changes = {"(": [1], ")": [-1], "*": [1, -1]}[mark]
            counts = {n + change for n in counts for change in changes if n + change >= 0}
        return 0 in counts
