"""Delete the pairs that have nothing inside, again and again.

Time O(n²), space O(n).
"""


class Solution:
    def isValid(self, s: str) -> bool:
        while "()" in s or "[]" in s or "{}" in s:
            s = s.replace("()", "").replace("[]", "").replace("{}", "")
        return not s
