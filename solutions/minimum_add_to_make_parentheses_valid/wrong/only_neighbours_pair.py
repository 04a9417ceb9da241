"""Your answers match code that pairs two brackets only if they stand side by side.
What about a pair that has other pairs inside it?
"""


class Solution:
    def minAddToMakeValid(self, s: str) -> int:
        return len(s.replace("()", ""))
