"""Your answers match code that checks each kind of bracket on its own.
In "[(])", what is still open inside the square pair when it closes?
"""


class Solution:
    def isValid(self, s: str) -> bool:
        depth = [0, 0, 0]
        for bracket in s:
            kind, closes = divmod("()[]{}".index(bracket), 2)
            depth[kind] += -1 if closes else 1
            if depth[kind] < 0:
                return False
        return not any(depth)
