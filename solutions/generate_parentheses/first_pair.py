"""Split at the first pair: a balanced string is "(" inside ")" after.

Both parts are balanced and shorter, so build up from no pairs at all.

Time O(4ⁿ / √n), space O(4ⁿ / √n).
"""


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        balanced = {0: [""]}
        for pairs in range(1, n + 1):
            balanced[pairs] = [
                f"({inside}){after}"
                for enclosed in range(pairs)
                for inside in balanced[enclosed]
                for after in balanced[pairs - 1 - enclosed]
            ]
        return balanced[n]
