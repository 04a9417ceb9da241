"""Dynamic programming on the first pair

A balanced string starts with "(", which has exactly one partner. That splits the string
into "(", inside, ")" and after, where inside and after are both balanced and may be
empty. If inside has enclosed pairs, after has all the others but one.

So build up from no pairs at all: balanced[pairs] joins every inside to every after, for
each value of enclosed. A string splits in only one way, so none is made twice. Whole
shorter strings are reused, where a search writes them again bracket by bracket.

Time O(4ⁿ / √n), for n pairs: there are about 4ⁿ / (n√n) answers, a Catalan number, each
of length 2n.
Space O(4ⁿ / √n): the answers for every smaller number of pairs are kept.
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
