"""Your answers match code that only makes the two kinds of bracket equal in number.
Is every string with as many of one as of the other balanced?
"""


class Solution:
    def minRemoveToMakeValid(self, s: str) -> str:
        extra = s.count("(") - s.count(")")
        if extra < 0:
            return s.replace(")", "", -extra)
        return s[::-1].replace("(", "", extra)[::-1]
