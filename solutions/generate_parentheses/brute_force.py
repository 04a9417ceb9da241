"""Write every string of 2n brackets, and keep the balanced ones.

Time O(4ⁿ · n), space O(n) besides the answer.
"""

from itertools import accumulate, product


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        def is_balanced(text: str) -> bool:
            depths = list(accumulate(1 if c == "(" else -1 for c in text))
            return min(depths) == depths[-1] == 0

        texts = map("".join, product("()", repeat=2 * n))
        return [text for text in texts if is_balanced(text)]
