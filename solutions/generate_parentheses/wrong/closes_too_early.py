"""Your answers match code that only makes sure of n brackets of each kind.
What must have come before a ")"?
"""


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found: list[str] = []

        def write(text: str, opened: int, closed: int) -> None:
            if opened == closed == n:
                found.append(text)
            if opened < n:
                write(text + "(", opened + 1, closed)
            if closed < n:
                write(text + ")", opened, closed + 1)

        write("", 0, 0)
        return found
