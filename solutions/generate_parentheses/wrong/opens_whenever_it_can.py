"""Your answers match code that finds only the fully nested string.
When both brackets are allowed next, how many does your code try?
"""


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        def write(text: str, opened: int, closed: int) -> list[str]:
            if opened < n:
                return write(text + "(", opened + 1, closed)
            if closed < opened:
                return write(text + ")", opened, closed + 1)
            return [text]

        return write("", 0, 0)
