"""It treats equal brackets as different ones, and so tries (2n)! orders."""

from itertools import permutations


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        def is_balanced(text: str) -> bool:
            while "()" in text:
                text = text.replace("()", "")
            return not text

        texts = {"".join(order) for order in permutations("()" * n)}
        return [text for text in texts if is_balanced(text)]
