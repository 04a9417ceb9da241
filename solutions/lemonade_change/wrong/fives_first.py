"""Your answers match code that gives three fives for a 20 whenever it can. What will
you give the next customer who pays with a 10?
"""


class Solution:
    def lemonadeChange(self, bills: list[int]) -> bool:
        fives = tens = 0
        for bill in bills:
            if bill == 5:
                fives += 1
            elif bill == 10:
                fives, tens = fives - 1, tens + 1
            elif fives >= 3:
                fives -= 3
            else:
                fives, tens = fives - 1, tens - 1
            if fives < 0 or tens < 0:
                return False
        return True
