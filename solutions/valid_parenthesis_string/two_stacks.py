"""Two stacks of indices

Keep the indices of the unmatched "(" and of the unused stars. A ")" takes the latest
"(" if there is one, and a star only if it must, since a star can do anything that a "("
can.

At the end, each "(" that is left needs a star to its right. Pair the latest with the
latest: if that star comes too early, so do all the others.

Time O(n), for n characters: each is pushed and popped at most once.
Space O(n): the two stacks.
"""


class Solution:
    def checkValidString(self, s: str) -> bool:
        opened: list[int] = []
        stars: list[int] = []
        for index, mark in enumerate(s):
            if mark == "(":
                opened.append(index)
            elif mark == "*":
                stars.append(index)
            elif opened:
                opened.pop()
            elif stars:
                stars.pop()
            else:
                return False
        while opened and stars and opened[-1] < stars[-1]:
            opened.pop()
            stars.pop()
        return not opened
