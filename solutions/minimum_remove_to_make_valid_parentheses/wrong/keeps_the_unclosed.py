"""Your answers match code that removes only the closing brackets with no partner.
What may still be waiting when the string ends?
"""


class Solution:
    def minRemoveToMakeValid(self, s: str) -> str:
        kept = []
        depth = 0
        for character in s:
            if character != ")" or depth:
                depth += (character == "(") - (character == ")")
                kept.append(character)
        return "".join(kept)
