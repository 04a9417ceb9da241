"""Your answers match code that skips a closing bracket when none is open.
What would that bracket need for the string to be balanced?
"""


class Solution:
    def minAddToMakeValid(self, s: str) -> int:
        waiting = 0
        for bracket in s:
            if bracket == "(":
                waiting += 1
            elif waiting:
                waiting -= 1
        return waiting
