"""Write from the left, and add only a bracket that keeps the string mendable.

Time O(4ⁿ / √n), space O(n²) besides the answer.
"""


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        balanced: list[str] = []

        def write(text: str, opened: int, closed: int) -> None:
            if closed == n:
                balanced.append(text)
            if opened < n:
                write(text + "(", opened + 1, closed)
            if closed < opened:
                write(text + ")", opened, closed + 1)

        write("", 0, 0)
        return balanced
