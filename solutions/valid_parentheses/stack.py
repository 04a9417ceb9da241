"""Keep a stack of the closing brackets that are due, the innermost on top.

Time O(n), space O(n).
"""

CLOSER_OF = {"(": ")", "[": "]", "{": "}"}


class Solution:
    def isValid(self, s: str) -> bool:
        due = []
        for bracket in s:
            if bracket in CLOSER_OF:
                due.append(CLOSER_OF[bracket])
            elif not due or due.pop() != bracket:
                return False
        return not due
