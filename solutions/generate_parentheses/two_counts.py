"""Backtracking with two counts

Write from the left, and never add a bracket that spoils the string. Two counts are
enough to tell: opened and closed, the brackets of each kind so far. A "(" is allowed
while fewer than n are opened. A ")" is allowed while closed is below opened, so that it
has a partner. When both are allowed, try both.

Any such start can be finished, so the search meets no dead end and needs no final test.
Each call gets a new string, so there is nothing to undo.

    n = 2    (  ->  ((  ->  (()  ->  (())
                ->  ()  ->  ()(  ->  ()()

Time O(4ⁿ / √n), for n pairs: there are about 4ⁿ / (n√n) answers, a Catalan number, each
of length 2n.
Space O(n²): each of 2n calls on the stack holds its own string. The answer is not
counted.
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
