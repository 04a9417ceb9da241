"""Your answers match code that checks only that each character of s has one new name.
May two characters get the same one?
"""


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        forward: dict[str, str] = {}
        return all(forward.setdefault(a, b) == b for a, b in zip(s, t))
