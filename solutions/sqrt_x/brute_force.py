"""Count upwards

Start from 0, whose square always fits, and step up while the next number's square is
still at most x. Squares only grow, so the first one that fails ends the search. Each
multiplication rules out just one candidate, and there may be 46,340 of them.

Time O(√x), for the number x: one step for each number up to the root.
Space O(1): it keeps one number.
"""


class Solution:
    def mySqrt(self, x: int) -> int:
        root = 0
        while (root + 1) * (root + 1) <= x:
            root += 1
        return root
