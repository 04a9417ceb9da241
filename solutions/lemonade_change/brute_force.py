"""Try both kinds of change

A till is described by its fives and its tens, since a 20 is never given back. Only a 20
offers a choice: a ten and a five, or three fives. Make no decision, and keep every till
that you could have by now. If none is left, some customer could not be served.

Time O(n²), for n customers: there can be O(n) tills, all worth the same, at each step.
Space O(n): the set of tills.
"""


class Solution:
    def lemonadeChange(self, bills: list[int]) -> bool:
        # What each bill can do to the counts of (fives, tens).
        moves = {5: [(1, 0)], 10: [(-1, 1)], 20: [(-1, -1), (-3, 0)]}
        tills = {(0, 0)}
        for bill in bills:
            tills = {
                (fives + more_fives, tens + more_tens)
                for fives, tens in tills
                for more_fives, more_tens in moves[bill]
                if fives + more_fives >= 0 and tens + more_tens >= 0
            }
        return bool(tills)
