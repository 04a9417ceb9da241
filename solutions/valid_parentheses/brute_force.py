"""Repeated deletion

In a valid string, an innermost pair has nothing inside it, so its two brackets stand
side by side. Deleting such a pair does not change whether the rest is valid. So
delete (), [] and {} until none is left: s was valid exactly if nothing remains. The
waste is that each pass reads the whole string, and in a deep nest it removes only a
few pairs.

Time O(n²), for n brackets: there are up to n/2 passes, and each copies the string.
Space O(n): each replacement builds a new string.
"""


class Solution:
    def isValid(self, s: str) -> bool:
        while "()" in s or "[]" in s or "{}" in s:
            s = s.replace("()", "").replace("[]", "").replace("{}", "")
        return not s
