"""Your answers match code that adds each new pair around, before or after a
shorter answer. Which shorter answer would "(())(())" come from?
"""


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        texts = {""}
        for _ in range(n):
            texts = {new for old in texts for new in (f"({old})", f"(){old}", f"{old}()")}
        return list(texts)
