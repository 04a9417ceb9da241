"""Your answers match code that only asks whether each kind opens as often as it closes.
What is wrong with ")("?
"""


class Solution:
    def isValid(self, s: str) -> bool:
        return all(s.count(pair[0]) == s.count(pair[1]) for pair in ("()", "[]", "{}"))
