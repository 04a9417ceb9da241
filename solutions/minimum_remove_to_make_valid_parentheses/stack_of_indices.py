"""Stack of open indices

Pair each ")" with the latest "(" that is still open. One that finds none open has no
possible partner, and each "(" left on the stack at the end has none either. That
makes as many pairs as can be made, so removing just these is the least. They are
blanked out, not deleted, so that the saved indices stay true.

Time O(n), for n characters: each index is pushed and popped at most once.
Space O(n): the list of characters and the stack.
"""


class Solution:
    def minRemoveToMakeValid(self, s: str) -> str:
        kept = list(s)
        opened = []
        for index, character in enumerate(s):
            if character == "(":
                opened.append(index)
            elif character == ")":
                if opened:
                    opened.pop()
                else:
                    kept[index] = ""
        for index in opened:
            kept[index] = ""
        return "".join(kept)
