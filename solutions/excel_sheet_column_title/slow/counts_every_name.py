"""It builds every name before the one that is wanted."""


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        name = "A"
        for _ in range(columnNumber - 1):
            front = name.rstrip("Z")
            rolled = "A" * (len(name) - len(front))
            raised = chr(ord(front[-1]) + 1) if front else "A"
            name = front[:-1] + raised + rolled
        return name
