"""Greedy, give a ten first

Of all the tills that you could have, one is always best. Giving a ten and a five for a
20 leaves you two more fives, and one ten fewer, than giving three fives. Those two
fives can do whatever the ten could have done, so nothing is lost. Keep only that till.

    bill    5  5  5  5  10  20  10
    fives   1  2  3  4   3   2   1
    tens    0  0  0  0   1   0   1

Time O(n), for n customers: one pass.
Space O(1): two counts.
"""


class Solution:
    def lemonadeChange(self, bills: list[int]) -> bool:
        fives = tens = 0
        for bill in bills:
            if bill == 5:
                fives += 1
            elif bill == 10:
                fives, tens = fives - 1, tens + 1
            elif tens > 0:
                fives, tens = fives - 1, tens - 1
            else:
                fives -= 3
            if fives < 0:
                return False
        return True
