"""Your answers match code that counts only the closing brackets with no partner.
What may still be left when the string ends?
"""


class Solution:
    def minAddToMakeValid(self, s: str) -> int:
        waiting = added = 0
        for bracket in s:
            if bracket == "(":
                waiting += 1
            elif waiting:
                waiting -= 1
            else:
                added += 1
        return added
