"""Generate and test

Write every string of 2n brackets, and keep the balanced ones. To test a string, follow
its depth, which goes up by 1 at "(" and down by 1 at ")". The string is balanced if the
depth never drops below 0 and ends at 0. Most strings go wrong within a few brackets,
yet each is written out in full.

Time O(4ⁿ · n), for n pairs: there are 4ⁿ strings, each read once.
Space O(n): one string and its depths. The answer is not counted.
"""

from itertools import accumulate, product


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        def is_balanced(text: str) -> bool:
            depths = list(accumulate(1 if c == "(" else -1 for c in text))
            return min(depths) == depths[-1] == 0

        texts = map("".join, product("()", repeat=2 * n))
        return [text for text in texts if is_balanced(text)]
