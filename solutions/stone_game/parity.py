"""Parity argument

Colour the piles black and white by turns. Their number is even, so the two ends differ
in colour. If Alice takes a black end, Bob faces two white ends, and whichever he takes
uncovers a black one. So she can have all of either colour. The total is odd, so one
colour holds more, and she always wins. Expect to be asked for the table as well.

Time O(1), for any number of piles: the answer does not depend on them.
Space O(1): nothing is stored.
"""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        return True
