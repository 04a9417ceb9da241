"""Your answers match code that removes the earliest opening brackets when there are too many.
Might a closing bracket already depend on one of those?
"""


class Solution:
    def minRemoveToMakeValid(self, s: str) -> str:
        kept = []
        depth = 0
        for character in s:
            if character != ")" or depth:
                depth += (character == "(") - (character == ")")
                kept.append(character)
        return "".join(kept).replace("(", "", depth)
