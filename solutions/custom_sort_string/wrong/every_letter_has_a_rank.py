"""Your answers match code that looks up every letter of s in order. Must they all be
there?
"""


class Solution:
    def customSortString(self, order: str, s: str) -> str:
        return "".join(sorted(s, key=order.index))
