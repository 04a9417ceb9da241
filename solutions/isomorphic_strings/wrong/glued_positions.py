"""Your answers match code that glues the first positions of the characters into one
string. Can two different lists of numbers give the same text?
"""


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        def layout(text: str) -> str:
            return "".join(str(text.index(character)) for character in text)

        return layout(s) == layout(t)
