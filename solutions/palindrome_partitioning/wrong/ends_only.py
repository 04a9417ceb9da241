"""Your answers match code that accepts any piece whose first and last letters
agree. What does it make of "abca"?
"""


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        if not s:
            return [[]]
        return [
            [s[: last + 1], *rest]
            for last in range(len(s))
            if s[0] == s[last]
            for rest in self.partition(s[last + 1 :])
        ]
