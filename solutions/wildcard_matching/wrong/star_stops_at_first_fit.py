"""Your answers match code that ends a star for good at the first letter that fits the next symbol.
What if the rest of the pattern fits only further on?
"""


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        i = 0
        after_star = False
        for symbol in p:
            if symbol != "*":
                while after_star and i < len(s) and symbol not in (s[i], "?"):
                    i += 1
                if i == len(s) or symbol not in (s[i], "?"):
                    return False
                i += 1
            after_star = symbol == "*"
        return after_star or i == len(s)
