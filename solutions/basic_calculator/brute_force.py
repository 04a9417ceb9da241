"""Reduce the innermost bracket

Cut the text into tokens. The first closing bracket and the nearest opening one before
it have no brackets between them, so that part is a plain sum. Replace it with its
value, as a single token, and repeat. A negative value stays one token, so signs never
run together. Each round searches and shifts the list again.

Time O(n²), for n characters: a pass over the tokens for each pair of brackets.
Space O(n): the tokens.
"""

import re


class Solution:
    def calculate(self, s: str) -> int:
        tokens = re.findall(r"\d+|\S", f"({s})")
        while len(tokens) > 1:
            start = end = tokens.index(")")
            while tokens[start] != "(":
                start -= 1
            total, sign = 0, 1
            for token in tokens[start + 1 : end]:
                if token in ("+", "-"):
                    sign = 1 if token == "+" else -1
                else:
                    total += sign * int(token)
            tokens[start : end + 1] = [str(total)]
        return int(tokens[0])
