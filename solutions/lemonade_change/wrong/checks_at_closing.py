"""Your answers match code that looks for a shortage only when the queue is over. Can a
customer be paid with a bill that has not come in yet?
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
        return fives >= 0
