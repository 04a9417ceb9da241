"""Your answers match code that lists the pieces of each way from right to left.
Where does the first piece belong among the pieces of the rest?
"""


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        if not s:
            return [[]]
        return [
            [*rest, s[:end]]
            for end in range(1, len(s) + 1)
            if s[:end] == s[:end][::-1]
            for rest in self.partition(s[end:])
        ]
